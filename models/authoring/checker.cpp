#include "authoring/checker.h"

#include "authoring/campaignchecks.h"
#include "games/typed/terms.h"
#include "packs/tr.h"

namespace parlour {

namespace {

void checkMedia(const PackBundle &bundle, Origin origin, Findings &findings)
{
    QMap<QString, QString> problems;
    const auto problemWith = [&](const MediaUse &use) -> QString {
        if (!bundle.pack.media.contains(use.path))
            return Tr::tr("The pack has no such file, or it is over 64 MB.");

        const QByteArray bytes = bundle.bytesOf(use.path);
        if (use.kind == MediaKind::Sound)
            return isWav(bytes)
                     ? QString()
                     : Tr::tr("The sound is not a WAV file. Importing the pack converts it.");
        const Expected<QImage> picture = decodePicture(bytes, origin, {16, 16});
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

void checkDeck(const QList<Card> &cards, Findings &findings)
{
    for (qsizetype number = 0; number < cards.size(); ++number) {
        const Card &card = cards[number];
        if (card.side.name.trimmed().isEmpty())
            findings.error(placeIn("cards", number) + ".name", Tr::tr("Each card needs a name."));
        if (card.match && card.match->name.trimmed().isEmpty())
            findings.error(placeIn("cards", number) + ".match.name",
                           Tr::tr("Each card needs a name."));
    }
}

void checkFaces(const QList<Face> &faces, Findings &findings)
{
    // Two faces may share an alias, as two people may share a surname.
    QHash<QString, QString> owners;
    for (const Face &face : faces)
        owners.insert(typed::spelling(face.name), face.name);

    for (qsizetype number = 0; number < faces.size(); ++number) {
        const Face &face = faces[number];
        const QString place = placeIn("faces", number);

        if (face.crop.rect().isEmpty() || !QRectF(0, 0, 1.001, 1.001).contains(face.crop.rect()))
            findings.error(
                place + ".crop",
                Tr::tr("The crop must lie inside the picture, in fractions from 0 to 1."));
        if (face.image.isEmpty())
            findings.error(place + ".image", Tr::tr("A face needs a picture."));
        if (face.difficulty < 1 || face.difficulty > 3)
            findings.error(place + ".difficulty", Tr::tr("The difficulty must be 1, 2 or 3."));

        for (const QString &name : face.names()) {
            const QString letters = typed::spelling(name);
            if (letters.isEmpty())
                findings.error(place + QLatin1String(name == face.name ? ".name" : ".aliases"),
                               Tr::tr("A name must have letters in it."));
            else if (owners.value(letters, face.name) != face.name)
                findings.warning(place,
                                 Tr::tr("“%1” is the name of %2.").arg(name, owners[letters]));
        }
        for (qsizetype hint = 0; hint < face.hints.size(); ++hint) {
            if (!face.name.isEmpty() && face.hints[hint].contains(face.name, Qt::CaseInsensitive))
                findings.warning(placeIn(place + ".hints", hint),
                                 Tr::tr("The hint gives the name away."));
        }
    }
}

void checkStoryTexts(const campaign::Campaign &story, Findings &findings)
{
    const auto needText = [&](const auto &parts, const QString &list, const QString &key,
                              auto text) {
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (std::invoke(text, parts[index]).trimmed().isEmpty())
                findings.error(placeIn(list, index) + '.' + key,
                               Tr::tr("Players see this, so it must not be empty."));
        }
    };

    using namespace campaign;
    needText(story.stats, "stats", "name", &Stat::name);
    needText(story.classes, "classes", "name", &HeroClass::name);
    needText(story.items, "items", "name", &Item::name);
    needText(story.deeds, "deeds", "name", &Deed::name);
    needText(story.quests, "quests", "title", &Quest::title);
    needText(story.endings, "endings", "title", &Ending::title);
    for (qsizetype index = 0; index < story.quests.size(); ++index) {
        const Quest &quest = story.quests[index];
        const QString place = placeIn("quests", index);
        needText(quest.opening.choices, place + ".choices", "description", &Choice::description);
        for (qsizetype scene = 0; scene < quest.scenes.size(); ++scene)
            needText(quest.scenes[scene].choices, placeIn(place + ".scenes", scene) + ".choices",
                     "description", &Choice::description);
    }
}

void checkContents(const Pack &pack, const ExplorerLimits &limits, CheckReport &report,
                   const CarryOn &carryOn = {})
{
    Findings &findings = report.findings;
    if (pack.format < 1)
        findings.error("format", Tr::tr("The first format is 1."));
    if (pack.id.trimmed().isEmpty())
        findings.error("id", Tr::tr("The id must not be empty: scores hang on it."));
    if (pack.title.trimmed().isEmpty())
        findings.error("title", Tr::tr("The title must not be empty."));
    if (pack.itemCount() == 0)
        findings.error(pack.itemsKey(), Tr::tr("The pack has nothing to play with."));

    checkDeck(pack.cards, findings);
    checkFaces(pack.faces, findings);
    if (pack.kind == PackKind::Campaign && pack.itemCount() > 0) {
        checkStoryTexts(pack.campaign, findings);
        checkReferences(pack.campaign, findings);
        report.exploration = explore(pack.campaign, limits, findings, carryOn);
    }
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
