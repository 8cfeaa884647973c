#include "authoring/import/reading.h"

#include "authoring/import/encoding.h"
#include "authoring/import/headings.h"
#include "authoring/import/readers.h"
#include "authoring/import/trivia.h"
#include "authoring/kinds/kindtools.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

namespace parlour {

namespace {

using Format = Reading::Format;

constexpr const char *twineAdvice =
    QT_TRANSLATE_NOOP("parlour", "%1 is a Twine story, which Parlour cannot read. Press New story "
                                 "in the Studio, and copy each passage into a scene.");

QString extensionOf(const QString &file)
{
    return file.section('/', -1).section('.', -1).trimmed().toLower();
}

bool isArchiveName(const QString &file)
{
    return QStringList{"parlour", "zip", "h5p"}.contains(extensionOf(file));
}

bool isTextName(const QString &file)
{
    return QStringList{"txt", "text", "gift", "md"}.contains(extensionOf(file));
}

Expected<QString> textIn(const Source &source, const QString &file)
{
    const Expected<QByteArray> bytes = source.read(file, largestText);
    const Expected<DecodedText> decoded = bytes ? decodeText(*bytes) : bytes.error();
    return decoded ? Expected(decoded->text) : Error{file + ": " + decoded.error().message};
}

/// A sheet that merely lies among the pictures, such as a race's results: it has no header that
/// Parlour knows, and names none of them.
bool isStray(const SourcePointer &source, const QString &sheet)
{
    Report unread;
    Gathering trial(source, nullptr, unread);
    const auto leads = [](const Heading &heading) {
        return QList{Column::Name, Column::FirstName, Column::Image}.contains(heading.role.column);
    };
    return readSheet(trial, sheet) && std::ranges::none_of(headingsOf(trial.guess.headers), leads)
        && mediaUses(trial.pack).isEmpty();
}

QString sheetAmong(const QStringList &files, const SourcePointer &source)
{
    constexpr int mostTried = 20;
    const qsizetype pictures = std::ranges::count(files, FileKind::Picture, fileKindOf);
    int tried = 0;
    for (const FileKind kind : {FileKind::Sheet, FileKind::Workbook}) {
        for (const QString &file : files) {
            if (fileKindOf(file) == kind && ++tried <= mostTried
                && !(pictures > 1 && isStray(source, file)))
                return file;
        }
    }
    return {};
}

/// A game's folder has many scripts. Its quests are in the one that has the most results.
QString questsAmong(const QStringList &files, const Source &source)
{
    std::pair<qsizetype, QString> best;
    for (const QString &file : files) {
        // One that cannot be read is in the report, among the files that were not used.
        Expected<QString> text =
            fileKindOf(file) == FileKind::Script ? textIn(source, file) : Error();
        if (!text || !text->remove('"').contains("choices:"))
            continue;
        if (const qsizetype signs = 1 + text->count("result:") + text->count("results:");
            signs > best.first)
            best = {signs, file};
    }
    return best.second;
}

} // namespace

std::optional<Error> adviceForFile(const QString &file)
{
    static const QList<std::pair<QStringList, const char *>> advice{
        {{"apkg", "colpkg"},
         QT_TRANSLATE_NOOP("parlour", "%1 is an Anki package. In Anki, choose Export and then "
                                      "Notes in Plain Text, and import that.")},
        {{"xls", "xlsb", "numbers"},
         QT_TRANSLATE_NOOP("parlour", "%1 is a kind of workbook that Parlour cannot read. Save it "
                                      "as .xlsx, or copy its cells and paste them into Parlour.")},
        {{"twee", "tw", "tws"}, twineAdvice},
        {{"doc", "docx", "odt", "pages", "pdf", "ppt", "pptx", "odp", "rtf"},
         QT_TRANSLATE_NOOP(
             "parlour", "%1 is a document. Open it, copy the list, and paste that into Parlour.")}};
    for (const auto &[extensions, words] : advice) {
        if (extensions.contains(extensionOf(file)))
            return Error{Tr::tr(words).arg(file)};
    }
    return std::nullopt;
}

Expected<Reading> readingOf(const Source &source, const QString &file)
{
    const QString name = file.section('/', -1).toLower();
    const FileKind kind = fileKindOf(file);
    if (const std::optional<Error> advice = adviceForFile(file))
        return *advice;
    if (name == "pack.json")
        return Reading{Format::Own, file};
    if (name == "h5p.json")
        return Reading{Format::H5p, file};
    if (kind == FileKind::Sheet || kind == FileKind::Workbook || isTextName(file))
        return Reading{Format::Sheet, file};
    if (isArchiveName(file))
        return Error{Tr::tr("%1 is damaged, or was not copied whole.").arg(file)};

    const bool isPage = extensionOf(file).startsWith("htm");
    const Expected<QString> text =
        kind == FileKind::Script || isPage ? textIn(source, file) : QString();
    if (!text)
        return text.error();
    if (text->contains("<tw-storydata") || text->contains("id=\"storeArea\""))
        return Error{Tr::tr(twineAdvice).arg(file)};
    if (kind != FileKind::Script)
        return Error{Tr::tr("Parlour cannot import %1. It takes pictures, lists, sheets, quizzes, "
                            "zips, H5P files, quest files and .parlour files.")
                         .arg(file)};
    if (isTrivia(*text))
        return Reading{Format::Sheet, file};
    const bool own =
        extensionOf(file) == "json" && text->contains("\"format\"") && text->contains("\"kind\"");
    return Reading{own ? Format::Own : Format::Quests, file};
}

Reading chooseReading(const SourcePointer &source, std::optional<PackKind> kind)
{
    if (const QString file = source->find("pack.json"); !file.isEmpty())
        return {Format::Own, file};
    if (const QString file = source->find("h5p.json"); !file.isEmpty())
        return {Format::H5p, file};

    QStringList files = source->files();
    std::ranges::stable_sort(files, {}, [](const QString &path) { return path.count('/'); });
    const bool takesRows = !kind || toolsFor(*kind).readRows;
    if (const QString sheet = takesRows ? sheetAmong(files, source) : QString(); !sheet.isEmpty())
        return {Format::Sheet, sheet};
    if (const QString script = !kind || !takesRows ? questsAmong(files, *source) : QString();
        !script.isEmpty())
        return {Format::Quests, script};

    // Among pictures, a text is a read-me.
    const auto text = std::ranges::find_if(files, isTextName);
    if (text != files.end() && std::ranges::count(files, FileKind::Picture, fileKindOf) == 0)
        return {Format::Sheet, *text};
    return {};
}

Expected<Done> carryOutReading(Gathering &gathering, const Reading &reading)
{
    switch (reading.format) {
    case Format::Own:
        return readOwnFormat(gathering, reading.file);
    case Format::H5p:
        return readH5p(gathering, reading.file);
    case Format::Sheet:
        return readSheet(gathering, reading.file);
    case Format::Quests:
        return readQuests(gathering, reading.file);
    case Format::Pictures:
        break;
    }
    const std::optional<PackKind> kind = gathering.guess.used.kind;
    return readPictures(gathering, kind && toolsFor(*kind).addPicture ? *kind : PackKind::Deck);
}

// An H5P file's libraries, and the rest of a game's code, are not its content.
void reportUnused(const Gathering &gathering, Format format)
{
    for (const auto &[file, reason] : gathering.source().refused())
        gathering.spot(file).skipped(reason);

    for (const QString &file : gathering.source().files()) {
        const FileKind kind = fileKindOf(file);
        if (gathering.isUsed(file)
            || (format == Format::H5p && !file.split('/').contains("content")))
            continue;
        if ((kind == FileKind::Sheet || kind == FileKind::Workbook) && format == Format::Pictures) {
            gathering.spot(file).skipped(Tr::tr("This sheet names none of the pictures."));
            continue;
        }
        const bool isMedia = kind == FileKind::Picture || kind == FileKind::Sound;
        const Expected<Reading> own =
            isMedia || isArchiveName(file) ? Reading() : readingOf(gathering.source(), file);
        gathering.spot(file).skipped(
            isMedia ? Tr::tr("The pack does not use this file.")
            : own   ? Tr::tr("A pack is made from one sheet or file. Import this one on its own.")
                    : own.error().message);
    }
}

} // namespace parlour
