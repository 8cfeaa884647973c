#include "authoring/import/importer.h"

#include "authoring/drafts.h"
#include "authoring/import/conversion.h"
#include "authoring/import/readers.h"
#include "authoring/import/sheetlayout.h"
#include "authoring/import/text.h"
#include "authoring/kinds/kindtools.h"
#include "authoring/packfile.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

#include <QDir>
#include <QMutex>
#include <QThreadPool>

namespace parlour {

namespace {

const QStringList archiveExtensions{"parlour", "zip", "h5p"};

enum class Format { Own, H5p, Sheet, Quests, Pictures };

struct Reading
{
    Format format = Format::Pictures;
    QString file;
};

Expected<Reading> readingOf(const Source &source, const QString &file)
{
    const QString name = file.section('/', -1).toLower();
    const QString extension = name.section('.', -1);
    if (name == "pack.json")
        return Reading{Format::Own, file};
    if (name == "h5p.json")
        return Reading{Format::H5p, file};
    if (fileKindOf(file) == FileKind::Sheet || extension == "txt" || extension == "gift")
        return Reading{Format::Sheet, file};
    if (fileKindOf(file) == FileKind::Script) {
        const Expected<QByteArray> bytes = source.read(file, largestText);
        if (!bytes)
            return Error{file + ": " + bytes.error().message};
        const QString text = decodeText(*bytes).text;
        const bool own =
            extension == "json" && text.contains("\"format\"") && text.contains("\"kind\"");
        return Reading{own ? Format::Own : Format::Quests, file};
    }
    if (QStringList{"xls", "xlsx", "ods", "numbers"}.contains(extension))
        return Error{
            Tr::tr(
                "%1 is a workbook. In your spreadsheet program, save it as CSV, and import that.")
                .arg(file)};
    if (archiveExtensions.contains(extension))
        return Error{Tr::tr("%1 is damaged, or was not copied whole.").arg(file)};
    return Error{Tr::tr("Parlour cannot import %1. It takes pictures, a CSV sheet, a zip, an H5P "
                        "file, quests in JavaScript or JSON, and .parlour files.")
                     .arg(file)};
}

/// A sheet that merely lies among the pictures, such as a race's results: it has no header that
/// Parlour knows, and names none of them.
bool isStray(const SourcePointer &source, const QString &sheet)
{
    Report unread;
    Gathering trial(source, nullptr, unread);
    const Expected<QString> text = trial.readText(sheet);
    const Expected<SheetLayout> layout =
        text ? layOutSheet(*text, trial.spot(sheet)) : text.error();
    return layout && layout->headers.isEmpty() && readSheet(trial, sheet, {})
        && mediaUses(trial.pack).isEmpty();
}

QString sheetAmong(const QStringList &files, const SourcePointer &source)
{
    constexpr int mostTried = 20;
    const bool hasPictures = std::ranges::count(files, FileKind::Picture, fileKindOf) > 1;
    int tried = 0;
    for (const QString &file : files) {
        if (fileKindOf(file) == FileKind::Sheet && ++tried <= mostTried
            && !(hasPictures && isStray(source, file)))
            return file;
    }
    return {};
}

/// Of the files in a folder or zip, the one that says what the pack is.
Reading chooseReading(const SourcePointer &source, std::optional<PackKind> kind)
{
    if (const QString file = source->find("pack.json"); !file.isEmpty())
        return {Format::Own, file};
    if (const QString file = source->find("h5p.json"); !file.isEmpty())
        return {Format::H5p, file};

    QStringList files = source->files();
    std::ranges::stable_sort(files, {}, [](const QString &path) { return path.count('/'); });
    if (const QString sheet =
            kind && !toolsFor(*kind).readRows ? QString() : sheetAmong(files, source);
        !sheet.isEmpty())
        return {Format::Sheet, sheet};

    // A game's folder has many scripts. Its quests are in the one that has the most results.
    std::pair<qsizetype, QString> best;
    for (const QString &file :
         kind.value_or(PackKind::Campaign) == PackKind::Campaign ? files : QStringList()) {
        // One that cannot be read is in the report, among the files that were not used.
        const Expected<QByteArray> bytes =
            fileKindOf(file) == FileKind::Script ? source->read(file, largestText) : Error();
        if (!bytes)
            continue;
        const QString text = decodeText(*bytes).text.remove('"');
        const qsizetype signs =
            text.contains("choices:") ? 1 + text.count("result:") + text.count("results:") : 0;
        if (signs > best.first)
            best = {signs, file};
    }
    return {best.first > 0 ? Format::Quests : Format::Pictures, best.second};
}

Expected<Done> carryOutReading(Gathering &gathering, const Reading &reading,
                               std::optional<PackKind> kind)
{
    switch (reading.format) {
    case Format::Own:
        return readOwnFormat(gathering, reading.file);
    case Format::H5p:
        return readH5p(gathering, reading.file);
    case Format::Sheet:
        return readSheet(gathering, reading.file, kind);
    case Format::Quests:
        return readQuests(gathering, reading.file);
    case Format::Pictures:
        break;
    }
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
        if (kind == FileKind::Sheet && format == Format::Pictures) {
            gathering.spot(file).skipped(Tr::tr("This sheet names none of the pictures."));
            continue;
        }
        const bool isMedia = kind == FileKind::Picture || kind == FileKind::Sound;
        const bool isArchive =
            archiveExtensions.contains(file.section('.', -1), Qt::CaseInsensitive);
        const Expected<Reading> own =
            isMedia || isArchive ? Reading() : readingOf(gathering.source(), file);
        gathering.spot(file).skipped(
            isMedia ? Tr::tr("Nothing in the pack names this file.")
            : own   ? Tr::tr("A pack is made from one sheet or file. Import this one on its own.")
                    : own.error().message);
    }
}

struct MediaJob
{
    QString key;
    MediaKind kind;
    /// In the target folder. Empty if it could not be converted.
    QString path;
    QStringList problems;
};

/// One file is in memory for each thread, however many there are.
Expected<Done> convertAll(QList<MediaJob> &jobs, const Gathering &gathering,
                          const ImportRequest &request, bool keepClean)
{
    QMutex mutex;
    std::optional<Error> stopped;
    int done = 0;

    const auto convert = [&](MediaJob &job) {
        if (const QMutexLocker lock(&mutex); stopped)
            return;
        const Expected<QByteArray> bytes = gathering.read(job.key);
        const Expected<Converted> converted =
            !bytes ? bytes.error()
            : job.kind == MediaKind::Sound
                ? convertSound(*bytes)
                : convertPicture(*bytes, infoOf(gathering.pack.kind).longestSide, keepClean);
        job.problems = converted ? converted->losses : QStringList{converted.error().message};
        const Expected<QString> path =
            converted ? writeMedia(request.target, converted->bytes) : QString();

        const QMutexLocker lock(&mutex);
        if (!path) {
            stopped = path.error();
            return;
        }
        job.path = *path;
        if (request.progress && !request.progress(++done, int(jobs.size())))
            stopped = Error{Tr::tr("The import was cancelled.")};
    };

    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), 4));
    for (MediaJob &job : jobs)
        pool.start([&convert, &job] { convert(job); });
    pool.waitForDone();
    return stopped ? Expected<Done>(*stopped) : Done();
}

Expected<Pack> withConvertedMedia(Gathering &gathering, const ImportRequest &request,
                                  bool keepClean)
{
    QList<MediaJob> jobs;
    QHash<std::pair<QString, int>, qsizetype> places;
    for (const MediaUse &use : mediaUses(gathering.pack)) {
        if (const std::pair id{use.path, int(use.kind)}; !places.contains(id)) {
            places.insert(id, jobs.size());
            jobs.append({use.path, use.kind});
        }
    }
    if (const Expected<Done> converted = convertAll(jobs, gathering, request, keepClean);
        !converted)
        return converted.error();

    for (const MediaJob &job : std::as_const(jobs)) {
        gathering.lostMedia |= job.path.isEmpty();
        if (job.path.isEmpty())
            gathering.forgetGuessesAbout(Gathering::fileOf(job.key));
        for (const QString &problem : job.problems)
            gathering.spot(Gathering::fileOf(job.key)).skipped(problem);
    }
    const auto pathFor = [&](const QString &key, MediaKind kind) {
        return jobs.value(places.value({key, int(kind)}, -1)).path;
    };
    const auto isLost = [&](const QString &key) {
        return pathFor(key, MediaKind::Picture).isEmpty();
    };

    if (const auto dropLost = toolsFor(gathering.pack.kind).dropLost)
        dropLost(gathering, isLost);
    return withMediaPaths(gathering.pack, pathFor);
}

void supplyTitleAndCover(Pack &pack, const QStringList &paths)
{
    const QFileInfo first(QDir(paths.value(0)).absolutePath());
    if (pack.title.isEmpty()) {
        const bool picked = paths.size() > 1 || fileKindOf(first.fileName()) == FileKind::Picture;
        pack.title = nameFromFile(picked          ? first.dir().dirName() + ".dir"
                                  : first.isDir() ? first.fileName() + ".dir"
                                                  : first.fileName());
    }
    if (slugOf(pack.title).isEmpty())
        pack.title = Tr::tr("My pack");
    pack.id = newPackId(pack.title);
    pack.cover = coverFor(pack);
}

} // namespace

Expected<Imported> importFrom(const SourcePointer &source, const QString &mainFile,
                              const ImportRequest &request, Report &report)
{
    const Expected<SourcePointer> extra = request.mediaFolder.isEmpty()
                                            ? SourcePointer()
                                            : openFolder(request.mediaFolder, Listing::Nearest);
    if (!extra)
        return extra.error();
    const Expected<Reading> reading =
        mainFile.isEmpty() ? chooseReading(source, request.kind) : readingOf(*source, mainFile);
    if (!reading)
        return reading.error();

    Gathering gathering(source, *extra, report);
    if (const Expected<Done> read = carryOutReading(gathering, *reading, request.kind); !read)
        return read.error();
    if (mainFile.isEmpty())
        reportUnused(gathering, reading->format);
    if (request.kind.value_or(gathering.pack.kind) != gathering.pack.kind)
        return Error{Tr::tr("This makes a pack of the kind “%1”, not “%2”.")
                         .arg(json::nameOf(gathering.pack.kind), json::nameOf(*request.kind))};
    if (const auto tooMany = objectionToCount(gathering.pack.kind, gathering.pack.itemCount()))
        return *tooMany;

    const bool wasPack = reading->format == Format::Own;
    Expected<Pack> pack = withConvertedMedia(gathering, request, wasPack);
    if (!pack)
        return pack.error();
    if (pack->itemCount() == 0)
        return Error{Tr::tr("There is nothing in it to play with.")};
    if (!wasPack)
        supplyTitleAndCover(*pack, request.paths);
    return Imported{*pack, wasPack, gathering.lostMedia};
}

Expected<Imported> importPack(const ImportRequest &request, Report &report)
{
    const QString path = request.paths.value(0);
    const QFileInfo info(path);
    const bool alone = request.paths.size() == 1 && info.exists();
    const bool isWorkbook = QStringList{"xlsx", "ods", "numbers"}.contains(info.suffix().toLower());
    const bool isArchive = alone && isZip(path) && !isWorkbook;
    const bool leads =
        alone && info.isFile() && !isArchive && fileKindOf(path) != FileKind::Picture;

    const Expected<SourcePointer> source = isArchive             ? openZip(path)
                                         : leads                 ? openBeside(path)
                                         : alone && info.isDir() ? openFolder(path)
                                                                 : openPicked(request.paths);
    return source ? importFrom(*source, leads ? info.fileName() : QString(), request, report)
                  : source.error();
}

} // namespace parlour
