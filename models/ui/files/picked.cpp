#include "ui/files/picked.h"

#include "authoring/packfile.h"
#include "packs/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace parlour {

namespace {

bool isContent(const QString &file)
{
    return file.startsWith("content:");
}

QString pathOf(const QString &file)
{
    return file.startsWith("file:") ? QUrl(file).toLocalFile() : file;
}

// QFile::copy() goes through a temporary file beside the target, which a provider cannot make.
Expected<QString> pour(const QString &from, const QString &to)
{
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly))
        return Error{
            Tr::tr("%1 cannot be read: %2.").arg(QFileInfo(from).fileName(), source.errorString())};

    bool sound = target.open(QIODevice::WriteOnly);
    for (QByteArray block; sound && !(block = source.read(1 << 20)).isEmpty();)
        sound = target.write(block) == block.size();
    if (source.error() != QFile::NoError)
        return Error{
            Tr::tr("%1 cannot be read: %2.").arg(QFileInfo(from).fileName(), source.errorString())};
    if (!sound || !target.flush())
        return Error{Tr::tr("%1 cannot be written: %2.").arg(to, target.errorString())};
    return to;
}

} // namespace

Expected<QStringList> PickedFiles::paths()
{
    QStringList plain;
    for (const QString &file : std::as_const(m_files)) {
        const Expected<QString> path = isContent(file) ? copyOf(file) : pathOf(file);
        if (!path)
            return path.error();
        plain.append(*path);
    }
    return plain;
}

// It keeps its name, as cards are named after their files, and a sheet finds its pictures by
// theirs.
Expected<QString> PickedFiles::copyOf(const QString &url)
{
    if (!m_copies)
        m_copies.emplace();
    if (!m_copies->isValid())
        return Error{m_copies->errorString()};

    const QString name = QUrl::fromPercentEncoding(QFileInfo(url).fileName().toUtf8());
    const QFileInfo last(name.section(QRegularExpression("[/\\\\:]"), -1));
    return pour(url, unusedPath(m_copies->path(), last.completeBaseName(), last.suffix()));
}

Expected<QString> writeIntoPicked(const QString &folder,
                                  const std::function<Expected<QString>(const QString &)> &write)
{
    if (!isContent(folder))
        return write(pathOf(folder));

    const ScratchFolder scratch;
    const Expected<QString> made =
        scratch.isValid() ? write(scratch.path()) : Error{scratch.errorString()};
    if (!made)
        return made.error();

    const QFileInfo file(*made);
    const QString name =
        QFileInfo(unusedPath(folder, file.completeBaseName(), file.suffix())).fileName();
    const Expected<QString> poured = pour(*made, folder + '/' + name);
    return poured ? Expected(name) : poured;
}

} // namespace parlour
