// The two readers that need no parsing of their own: plain pictures, and Parlour's own format.
#include "authoring/import/photonames.h"
#include "authoring/import/readers.h"
#include "authoring/kinds/kindtools.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

namespace parlour {

Expected<Done> readPictures(Gathering &gathering, PackKind kind)
{
    gathering.pack.kind = kind;
    QStringList files = gathering.source().files();
    files.removeIf([](const QString &file) { return fileKindOf(file) != FileKind::Picture; });
    const QStringList names = namesOfPictures(files);

    for (qsizetype at = 0; at < files.size(); ++at) {
        const QString name = names[at].isEmpty() ? Tr::tr("Picture") : names[at];
        const QString key = gathering.keyFor(files[at]);
        gathering.essential.insert(key);
        if (isCameraName(name))
            gathering.spot(files[at]).guessed(
                Tr::tr("This photo has no name of its own, so it is called “%1”.").arg(name),
                Note::Topic::MissingName);

        toolsFor(kind).addPicture(gathering, name, key);
    }
    return Done();
}

Expected<Done> readOwnFormat(Gathering &gathering, const QString &file)
{
    const Spot spot = gathering.spot(file);
    QStringList unknownKeys;
    gathering.markUsed(file);
    const Expected<QByteArray> bytes = gathering.source().read(file, largestText);
    const Expected<Pack> pack = bytes ? parsePackJson(*bytes, &unknownKeys) : bytes.error();
    if (!pack)
        return Error{file + ": " + pack.error().message};

    for (const QString &place : std::as_const(unknownKeys))
        spot.skipped(Tr::tr("Parlour does not know the key %1.").arg(place));
    gathering.pack = withMediaPaths(*pack, [&](const QString &path, MediaKind kind) {
        return gathering.refer(path, kind, spot);
    });
    return Done();
}

} // namespace parlour
