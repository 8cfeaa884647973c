#include "storage/draftfiles.h"

#include "packs/tr.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>

namespace parlour {

QString draftsFolderIn(const QString &dataFolder)
{
    return dataFolder + "/drafts";
}

// Work in progress is in hidden folders, and so is left out.
void packDrafts(Sql &backup, const QString &folder)
{
    backup.run("CREATE TABLE IF NOT EXISTS draft_files (path TEXT PRIMARY KEY, bytes BLOB)");
    QDirIterator files(QDir(folder).absolutePath(), QDir::Files | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly))
            backup.run("INSERT OR REPLACE INTO draft_files VALUES (?, ?)",
                       {QDir(folder).relativeFilePath(file.fileName()), file.readAll()});
        else if (file.exists())
            throw StorageFailure{
                Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString())};
    }
}

bool carriesDrafts(Sql &backup)
{
    return !backup.value("SELECT 1 FROM sqlite_master WHERE name = 'draft_files'").isNull();
}

void unpackDrafts(Sql &backup, const QString &folder)
{
    static const QRegularExpression leadsOut(R"((^|[/\\])\.\.([/\\]|$))");
    for (const Sql::Row &path : backup.rows("SELECT path FROM draft_files")) {
        QSaveFile file(folder + '/' + path[0].toString());
        if (path[0].toString().contains(leadsOut))
            throw StorageFailure{Tr::tr("%1 cannot be written.").arg(file.fileName())};
        if (QFile::exists(file.fileName()))
            continue;

        const QByteArray bytes =
            backup.value("SELECT bytes FROM draft_files WHERE path = ?", path).toByteArray();
        QFileInfo(file.fileName()).dir().mkpath(".");
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
            throw StorageFailure{
                Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString())};
    }
    backup.run("DROP TABLE draft_files");
}

} // namespace parlour
