#include "ui/app/inbox.h"

#include "storage/datafolder.h"

#include <QSaveFile>

namespace parlour {

Inbox::Inbox(const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_folder(dataFolder + "/inbox")
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Inbox::collect);
    if (QDir().mkpath(m_folder))
        m_watcher.addPath(m_folder);
    QMetaObject::invokeMethod(this, &Inbox::collect, Qt::QueuedConnection);
}

bool Inbox::send(const QString &dataFolder, const QString &item)
{
    if (!DataFolder::isInUse(dataFolder) || !QDir().mkpath(dataFolder + "/inbox"))
        return false;
    QSaveFile file(dataFolder + "/inbox/" + newId() + ".item");
    return file.open(QIODevice::WriteOnly) && file.write(item.toUtf8()) > 0 && file.commit();
}

void Inbox::collect()
{
    constexpr int longestItem = 8192;
    for (const QFileInfo &entry : QDir(m_folder).entryInfoList({"*.item"}, QDir::Files)) {
        QFile file(entry.filePath());
        const QString item =
            file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(longestItem)) : QString();
        if (file.remove() && !item.isEmpty())
            emit received(item);
    }
}

} // namespace parlour
