#include "authoring/checker.h"

#include "authoring/kinds/kindtools.h"
#include "packs/tr.h"

namespace parlour {

namespace {

void checkMedia(const PackBundle &bundle, Origin origin, Findings &findings)
{
    QMap<QString, QString> problems;
    const auto problemWith = [&](const MediaUse &use) -> QString {
        if (!bundle.pack.media.contains(use.path))
            return Tr::tr("The pack has no such file, or it is over 64 MB.");

        const Expected<QByteArray> bytes = bundle.bytesOf(use.path);
        if (!bytes)
            return bytes.error().message;
        if (use.kind == MediaKind::Sound)
            return isWav(*bytes)
                     ? QString()
                     : Tr::tr("The sound is not a WAV file. Importing the pack converts it.");
        const Expected<QImage> picture = decodePicture(*bytes, origin, {16, 16});
        return picture ? QString() : picture.error().message;
    };

    for (const MediaUse &use : mediaUses(bundle.pack)) {
        const QString key = QString::number(int(use.kind)) + use.path;
        if (!problems.contains(key))
            problems.insert(key, problemWith(use));
        if (!problems[key].isEmpty())
            findings.error(use.place, use.path + ": " + problems[key]);
    }
}

void checkContents(const Pack &pack, const ExplorerLimits &limits, CheckReport &report,
                   const CarryOn &carryOn = {})
{
    Findings &findings = report.findings;
    if (pack.format < 1)
        findings.error("format", Tr::tr("The first format is 1."));
    if (pack.id.trimmed().isEmpty())
        findings.error("id", Tr::tr("The id must not be empty: scores are stored under it."));
    if (pack.title.trimmed().isEmpty())
        findings.error("title", Tr::tr("The title must not be empty."));
    if (pack.itemCount() == 0)
        findings.error(pack.itemsKey(), Tr::tr("The pack has nothing to play with."));
    else
        toolsFor(pack.kind).check(pack, limits, carryOn, report);
}

} // namespace

CheckReport checkPack(const PackContents &contents, Origin origin, const ExplorerLimits &limits)
{
    CheckReport report;
    for (const QString &place : contents.unknownKeys)
        report.findings.warning(place, Tr::tr("Parlour does not know this key, and skips it."));
    checkMedia(contents.bundle, origin, report.findings);
    checkContents(contents.bundle.pack, limits, report);
    return report;
}

Findings checkWithoutMedia(const Pack &pack, const ExplorerLimits &limits, const CarryOn &carryOn)
{
    CheckReport report;
    checkContents(pack, limits, report, carryOn);
    return report.findings;
}

} // namespace parlour
