// What the fuzz targets for users' files do with their bytes. The test `authoring/roundtrip` does
// the same with every kept input.
#pragma once

#include "authoring/checker.h"
#include "authoring/import/conversion.h"
#include "authoring/import/readers.h"
#include "authoring/import/safesvg.h"
#include "authoring/import/table/workbook.h"
#include "authoring/packfile.h"
#include "games/match.h"
#include "support/workbooks.h"

#include <QTemporaryFile>

namespace parlour::test {

/// Whatever a reader makes must survive being written, checked and dealt.
inline void exercise(const Pack &pack)
{
    const Expected<Pack> again = readPack(writePack(pack));
    if (!again || writePack(*again) != writePack(pack))
        qFatal("The pack does not read back as it was written.");

    checkWithoutMedia(pack, {.states = 200, .runs = 3});
    const Setup setup{
        .game = QLatin1String(std::array{"memory", "chin", "quest", "quiz"}[size_t(pack.kind)]),
        .seats = {{}},
        .seed = "fuzz"};
    if (const Expected<Match> match = Match::start(setup, std::make_shared<const Pack>(pack)))
        match->view(0);
}

/// An .xlsx is a sheet's rows, its strings and its styles, with a form feed between.
inline void feedWorkbook(const QString &reader, const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    QHash<QString, QByteArray> contents;
    for (const auto &[path, part] :
         reader == "ods" ? odsOf(bytes)
                         : xlsxOf({{"name='A'", parts[0]}}, parts.value(1), parts.value(2)))
        contents.insert(path, part);
    Report report;
    ImportGuess guess;
    const Expected<CellTable> table =
        tableFromWorkbook(openInMemory(contents), guess, {report, {}});
    if (table && table->rows.size() > CellTable::mostRows)
        qFatal("A workbook has more rows than it may.");
}

inline const QStringList fileReaders{"sheet", "xlsx", "ods", "h5p", "heic", "quests", "pack"};

/// "sheet" takes any list or quiz in text, and "pack" a zip, a pack.json or an SVG.
inline void feedFileReader(const QString &reader, const QByteArray &bytes)
{
    QHash<QString, QByteArray> contents{{"input", bytes},
                                        {"input.csv", bytes},
                                        {"content/content.json", bytes},
                                        {"a.png", {}},
                                        {"a.wav", {}}};
    Report report;
    const auto run = [&](const std::function<Expected<Done>(Gathering &)> &read) {
        Gathering gathering(openInMemory(contents), nullptr, report);
        if (read(gathering))
            exercise(gathering.pack);
    };

    if (reader == "sheet") {
        for (const QString &name : QStringList{"input", "input.csv"})
            run([&](Gathering &gathering) { return readSheet(gathering, name); });
    } else if (reader == "xlsx" || reader == "ods") {
        feedWorkbook(reader, bytes);
    } else if (reader == "h5p") {
        for (const QByteArray &library :
             QByteArrayList{"MemoryGame", "Dialogcards", "QuestionSet"}) {
            contents["h5p.json"] = "{\"mainLibrary\": \"H5P." + library + "\"}";
            run([](Gathering &gathering) { return readH5p(gathering, "h5p.json"); });
        }
    } else if (reader == "heic") {
        if (const Expected<Converted> converted = convertPicture(bytes, 64);
            converted && converted->bytes.contains("Exif"))
            qFatal("A picture kept its metadata.");
    } else if (reader == "quests") {
        run([](Gathering &gathering) { return readQuests(gathering, "input"); });
    } else if (bytes.startsWith("PK")) {
        QTemporaryFile file;
        if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
            qFatal("There is no room for a temporary file.");
        if (const Expected<PackContents> zipped = readPackAt(file.fileName()))
            exercise(zipped->bundle.pack);
    } else if (bytes.startsWith('<')) {
        if (const Expected<SafeSvg> safe = sanitiseSvg(bytes);
            safe && safe->bytes.contains("<image"))
            qFatal("An SVG kept its image.");
    } else {
        run([](Gathering &gathering) { return readOwnFormat(gathering, "input"); });
    }
}

} // namespace parlour::test
