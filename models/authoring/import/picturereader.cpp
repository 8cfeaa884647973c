// The two readers that need no parsing of their own: plain pictures, and Parlour's own format.
#include "authoring/import/readers.h"
#include "authoring/import/text.h"
#include "authoring/kinds/kindtools.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

Expected<Done> readPictures(Gathering &gathering, PackKind kind)
{
    static const QRegularExpression camera(
        "^((img|dsc|dscn|dscf|pxl|pict|p|photo|image|screenshot) ?)?\\d[\\d -]{3,}",
        QRegularExpression::CaseInsensitiveOption);
    gathering.pack.kind = kind;

    for (const QString &file : gathering.source().files()) {
        if (fileKindOf(file) != FileKind::Picture)
            continue;
        const QString name = nameFromFile(file).isEmpty() ? Tr::tr("Picture") : nameFromFile(file);
        const QString key = gathering.keyFor(file);
        gathering.essential.insert(key);
        if (camera.match(name).hasMatch())
            gathering.spot(file).guessed(
                Tr::tr("It is called “%1”, after its file. You may want to rename it.").arg(name));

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
