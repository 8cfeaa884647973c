// Reads an H5P file: what all its types share.
#include "authoring/import/h5p.h"
#include "authoring/import/readers.h"
#include "authoring/import/text.h"
#include "packs/tr.h"

namespace parlour {

namespace {

Expected<QJsonObject> readObject(Gathering &gathering, const QString &file)
{
    const Expected<QString> text = gathering.readText(file);
    if (!text)
        return text.error();
    const Expected<QJsonObject> object = json::parse(text->toUtf8());
    return object ? object : Error{file + ": " + object.error().message};
}

} // namespace

namespace h5p {

QString plainAt(const QJsonValue &value)
{
    return plainFromHtml(value.isDouble() ? QString::number(value.toDouble()) : value.toString());
}

/// "U" stands for undisclosed.
QString creditFrom(const QJsonValue &copyright)
{
    const QString licence = plainAt(copyright["license"]);
    QStringList parts{
        plainAt(copyright["title"]), plainAt(copyright["author"]), plainAt(copyright["year"]),
        licence == "U" ? QString()
                       : QString(licence + ' ' + plainAt(copyright["version"])).trimmed(),
        plainAt(copyright["source"])};
    parts.removeAll(QString());
    return parts.join(", ");
}

// A path may end in "#tmp", from an editor's upload that was never saved.
QString fileIn(Gathering &gathering, const QJsonValue &media, MediaKind kind, const Spot &spot)
{
    return gathering.refer(media["path"].toString().section('#', 0, 0), kind, spot);
}

} // namespace h5p

Expected<Done> readH5p(Gathering &gathering, const QString &file)
{
    const Expected<QJsonObject> manifest = readObject(gathering, file);
    if (!manifest)
        return manifest.error();
    using namespace h5p;
    static const QHash<QString, decltype(&readPairs)> cardReaders{
        {"H5P.MemoryGame", readPairs},
        {"H5P.ImagePair", readPairs},
        {"H5P.Flashcards", readFlashcards},
        {"H5P.Dialogcards", readFlashcards}};
    const QString library = manifest->value("mainLibrary").toString();
    if (!holdsQuestions(library) && !cardReaders.contains(library))
        return Error{Tr::tr("This H5P file is of the type “%1”. Parlour takes memory games, "
                            "flashcards, dialog cards and questions with choices.")
                         .arg(library)};

    const QString contentFile =
        gathering.source().find("content/content.json", file.section('/', 0, -2));
    const Expected<QJsonObject> read = readObject(
        gathering, contentFile.isEmpty() ? QString("content/content.json") : contentFile);
    if (!read)
        return read.error();

    const QJsonValue content = *read;
    const Spot spot = gathering.spot(contentFile);
    Pack &pack = gathering.pack;
    pack.title = plainAt(manifest->value("title"));

    QStringList authors;
    for (const QJsonValue author : manifest->value("authors").toArray())
        authors.append(plainAt(author["name"]));
    pack.credit = creditFrom(QJsonObject{{"author", authors.join(", ")},
                                         {"license", manifest->value("license")},
                                         {"version", manifest->value("licenseVersion")},
                                         {"source", manifest->value("source")}});

    if (json::compact(*read).contains("\\\\("))
        spot.guessed(Tr::tr("It has formulas in LaTeX, which are shown as they were typed."));
    if (holdsQuestions(library))
        h5p::readQuestions(gathering, library, content, spot);
    else
        cardReaders[library](gathering, content, spot);
    return Done();
}

} // namespace parlour
