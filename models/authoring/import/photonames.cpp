#include "authoring/import/photonames.h"

#include "authoring/import/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace parlour {

namespace {

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QString tidyName(QString name)
{
    static const QRegularExpression copies(
        R"(^\d+px-|^(copy of|kopie von|copie de|copia de) |( ?\(\d{1,2}\)|( [-–])? (copy|kopie|copie|copia)( \d+)?)+$)",
        anyCase);
    if (const QString bare = QString(name).remove(copies); !bare.trimmed().isEmpty())
        name = bare;

    return nameFromId(name);
}

/// It says nothing of who is in the picture, though it may do for a card: "1", "Portrait".
bool isGeneric(const QString &name)
{
    static const QRegularExpression generic(
        R"(^(portr[aä]it|porträt|retrato|photos?|fotos?|pictures?|pics?|images?|imagen|bild|bilder|face|headshot|profile|avatar|front|dcim|camera)?[\d ]*$)",
        anyCase);
    return name.contains(generic) || isCameraName(name);
}

QString surnameOf(const QString &name)
{
    static const QRegularExpression last(
        R"(^(?|(\p{Lu}[\p{L}'’ -]+), \p{L}{2}.*|.+ (\p{Lu}\p{Ll}[\p{L}'’-]*|\p{Lu}['’]\p{L}+))$)");
    return isCameraName(name) ? QString() : last.match(name).captured(1);
}

} // namespace

QString nameFromFile(const QString &path)
{
    static const QRegularExpression extensions(R"((\.(svg|jpe?g|png|heic|tiff?))?\.[^.]*$)",
                                               anyCase);
    return tidyName(path.section('/', -1).remove(extensions));
}

bool isCameraName(const QString &name)
{
    static const QRegularExpression madeUp(
        R"(^((img|mvimg|dsc[nf]?|pxl|pict|p|gopr|dji|photo|image|scan|signal|received|fb img|snapchat) ?e?\d{3}|\d{5}|\d{4}[ -]\d\d[ -]\d\d)"
        R"(|(photo|signal) \d|whatsapp (image|bild)|imagen de whatsapp|screen ?shot|bildschirmfoto|capture d.écran|captura de)"
        R"(|[0-9a-f]{8}[ -]?[0-9a-f]{4}|(untitled|unnamed|download|image|img)[ \d]*$))",
        anyCase);
    return name.contains(madeUp);
}

QList<int> unnamedPhotos(const Pack &pack)
{
    QList<CardSide> sides;
    for (const Card &card : pack.cards)
        sides.append(card.side);
    for (const Face &face : pack.faces)
        sides.append({face.name, face.image});

    QList<int> items;
    for (int item = 0; item < sides.size(); ++item) {
        if (!sides[item].image.isEmpty()
            && (sides[item].name.isEmpty() || isCameraName(sides[item].name)))
            items.append(item);
    }
    return items;
}

QList<int> unmarkedFaces(const Pack &pack)
{
    QList<int> items;
    for (int item = 0; item < pack.faces.size(); ++item) {
        if (!pack.faces[item].image.isEmpty() && pack.faces[item].crop.rect() == Crop().rect())
            items.append(item);
    }
    return items;
}

QStringList namesOfPictures(const QStringList &paths)
{
    static const QRegularExpression digit(R"(\d)");
    QStringList names;
    QSet<QString> folders;
    for (const QString &path : paths) {
        names.append(nameFromFile(path));
        folders.insert(path.section('/', 0, -2));
    }
    if (folders.size() < 2 || std::ranges::count_if(names, isGeneric) * 2 < names.size())
        return names;

    for (qsizetype at = 0; at < paths.size(); ++at) {
        const QString folder = tidyName(paths[at].section('/', -2, -2));
        if (isGeneric(names[at]) && !isGeneric(folder) && !folder.contains(digit))
            names[at] = folder;
    }
    return names;
}

QStringList proposeSurnames(QList<Face> &faces, qsizetype from)
{
    QHash<QString, QSet<QString>> bearers;
    for (const Face &face : std::as_const(faces)) {
        for (const QString &word : face.aliases + QString(face.name).remove(',').split(' '))
            bearers[word.toCaseFolded()].insert(face.name);
    }

    QStringList proposed;
    for (qsizetype at = from; at < faces.size(); ++at) {
        Face &face = faces[at];
        const QString surname = surnameOf(face.name);
        if (face.aliases.isEmpty() && bearers.value(surname.toCaseFolded()).size() == 1
            && !surname.isEmpty()) {
            face.aliases.append(surname);
            proposed.append(surname);
        }
    }
    return proposed;
}

// A picture's path is made from its bytes.
void keepNamesAndCrops(Pack &pack, const Pack &older)
{
    QHash<QString, Face> before;
    for (const Face &face : older.faces)
        before.insert(face.image, face);
    for (const Card &card : older.cards)
        before.insert(card.side.image, {.name = card.side.name});
    before.remove({});

    const auto rename = [&](QString &name, const QString &image) {
        if (isCameraName(name) && before.contains(image))
            name = before[image].name;
    };
    for (Card &card : pack.cards)
        rename(card.side.name, card.side.image);
    for (Face &face : pack.faces) {
        rename(face.name, face.image);
        face.crop = before.value(face.image).crop;
    }
}

} // namespace parlour
