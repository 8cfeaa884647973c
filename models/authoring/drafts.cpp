#include "authoring/drafts.h"

#include "authoring/import/text.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

#include <QDir>
#include <QUuid>

namespace parlour {

namespace {

constexpr char untouchedMarker[] = "untouched";

Expected<Pack> readJsonIn(const QString &folder)
{
    QFile file(folder + "/pack.json");
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString())};
    return parsePackJson(file.read(largestText));
}

QByteArray inPortableForm(const QByteArray &bytes, PackKind kind, Origin origin)
{
    if (bytes.isEmpty() || isWav(bytes) || !rasterFormatOf(bytes).isEmpty())
        return bytes;

    const int side = infoOf(kind).longestSide * 2 / 3;
    const Expected<QImage> drawn = decodePicture(bytes, origin, {side, side});
    return drawn ? encodePicture(barePixels(*drawn), "png") : QByteArray();
}

} // namespace

// An id may hold anything, so it is no name for a folder.
QString Drafts::folderOf(const QString &id) const
{
    return m_root + '/' + hashOf(id.toUtf8()).left(20);
}

bool Drafts::has(const QString &id) const
{
    return QFile::exists(folderOf(id) + "/pack.json");
}

Expected<Pack> Drafts::read(const QString &id) const
{
    return readJsonIn(folderOf(id));
}

Expected<Done> Drafts::write(const QString &id, const QJsonObject &pack) const
{
    QDir(folderOf(id)).remove(untouchedMarker);
    return writePackJson(folderOf(id), pack);
}

bool Drafts::isUntouched(const QString &id) const
{
    return QDir(folderOf(id)).exists(untouchedMarker);
}

QList<Pack> Drafts::list() const
{
    QList<Pack> packs;
    for (const QFileInfo &folder : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Expected<Pack> pack = readJsonIn(folder.filePath());
        if (pack && folder.fileName() == QFileInfo(folderOf(pack->id)).fileName())
            packs.append(*pack);
    }
    std::ranges::sort(packs, naturallyBefore, &Pack::title);
    return packs;
}

// Those of release 0.1.0 are called work-*.
void Drafts::tidy() const
{
    ScratchFolder::sweep(m_root);
    for (const QFileInfo &folder : QDir(m_root).entryInfoList({"work-*"}, QDir::Dirs))
        QDir(folder.filePath()).removeRecursively();
}

std::unique_ptr<ScratchFolder> Drafts::workFolder() const
{
    tidy();
    QDir().mkpath(m_root);
    return std::make_unique<ScratchFolder>(m_root);
}

Expected<Done> Drafts::adopt(ScratchFolder &work, const Pack &pack, Start start) const
{
    if (QFile marker(work.filePath(untouchedMarker));
        start == Start::Untouched && marker.open(QIODevice::WriteOnly))
        marker.close();
    if (const Expected<Done> written = writePackJson(work.path(), writePack(pack)); !written)
        return written;
    remove(pack.id);
    if (!QDir().rename(work.path(), folderOf(pack.id)))
        return Error{Tr::tr("%1 cannot be written.").arg(folderOf(pack.id))};
    return Done();
}

void Drafts::remove(const QString &id) const
{
    QFile::remove(folderOf(id) + "/pack.json");
    QDir(folderOf(id)).removeRecursively();
}

QString newPackId(const QString &title)
{
    return slugOf(title).left(24) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

QString newImportId(const QString &title)
{
    return newPackId(title) + '-' + hashOf(title.toUtf8()).left(8);
}

bool wasImportedAs(const QString &id, const QString &title)
{
    return id.endsWith('-' + hashOf(title.toUtf8()).left(8));
}

Expected<Pack> unpackInto(const QString &folder, const PackBundle &bundle, Origin origin,
                          const Progress &progress)
{
    QMap<QString, QString> paths;
    for (const QString &path : bundle.pack.media.keys()) {
        const Expected<QByteArray> stored = bundle.bytesOf(path);
        if (!stored)
            return stored.error();
        const QByteArray bytes = inPortableForm(*stored, bundle.pack.kind, origin);
        const Expected<QString> written = bytes.isEmpty() ? QString() : writeMedia(folder, bytes);
        if (!written)
            return written.error();
        paths.insert(path, *written);
        if (progress && !progress(int(paths.size()), int(bundle.pack.media.size())))
            return Error{Tr::tr("It was cancelled.")};
    }
    return withMediaPaths(bundle.pack,
                          [&](const QString &path, MediaKind) { return paths.value(path); });
}

} // namespace parlour
