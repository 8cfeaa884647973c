// What the fuzz targets for users' files do with their bytes. The test `authoring/roundtrip` does
// the same with every kept input.
#pragma once

#include "authoring/checker.h"
#include "authoring/import/readers.h"
#include "authoring/import/safesvg.h"
#include "games/match.h"

#include <QTemporaryFile>

namespace parlour::test {

class MemorySource final : public Source
{
public:
    explicit MemorySource(const QHash<QString, QByteArray> &contents)
        : m_contents(contents)
    {
        for (auto file = contents.begin(); file != contents.end(); ++file)
            add(file.key(), file->size());
        finishListing();
    }

private:
    Expected<QByteArray> readFile(const QString &path, qint64) const override
    {
        return m_contents[path];
    }

    QHash<QString, QByteArray> m_contents;
};

/// Whatever a reader makes must survive being written, checked and dealt.
inline void exercise(const Pack &pack)
{
    const Expected<Pack> again = readPack(writePack(pack));
    if (!again || writePack(*again) != writePack(pack))
        qFatal("The pack does not read back as it was written.");

    checkWithoutMedia(pack, {.states = 200, .runs = 3});
    const Setup setup{.game =
                          QLatin1String(std::array{"memory", "chin", "quest"}[size_t(pack.kind)]),
                      .seats = {{}},
                      .seed = "fuzz"};
    if (const Expected<Match> match = Match::start(setup, std::make_shared<const Pack>(pack)))
        match->view(0);
}

inline const QStringList fileReaders{"sheet", "quests", "pack"};

/// "pack" takes a zip, a pack.json, H5P content or an SVG.
inline void feedFileReader(const QString &reader, const QByteArray &bytes)
{
    SourcePointer source = std::make_shared<MemorySource>(
        QHash<QString, QByteArray>{{"input", bytes},
                                   {"content/content.json", bytes},
                                   {"h5p.json", R"({"mainLibrary": "H5P.MemoryGame"})"},
                                   {"a.png", {}},
                                   {"a.wav", {}}});
    Report report;
    const auto run = [&](const std::function<Expected<Done>(Gathering &)> &read) {
        Gathering gathering(source, nullptr, report);
        if (read(gathering))
            exercise(gathering.pack);
    };

    if (reader == "sheet") {
        run([](Gathering &gathering) { return readSheet(gathering, "input", {}); });
    } else if (reader == "quests") {
        run([](Gathering &gathering) { return readQuests(gathering, "input"); });
    } else if (bytes.startsWith("PK")) {
        QTemporaryFile file;
        if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
            qFatal("There is no room for a temporary file.");
        if (const Expected<PackContents> contents = readPackAt(file.fileName()))
            exercise(contents->bundle.pack);
    } else if (bytes.startsWith('<')) {
        if (const Expected<SafeSvg> safe = sanitiseSvg(bytes);
            safe && safe->bytes.contains("<image"))
            qFatal("An SVG kept its image.");
    } else {
        run([](Gathering &gathering) { return readOwnFormat(gathering, "input"); });
        run([](Gathering &gathering) { return readH5p(gathering, "h5p.json"); });
    }
}

} // namespace parlour::test
