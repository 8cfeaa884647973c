// Checking and importing a deck.
#include "authoring/kinds/kindtools.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

void checkDeck(const Pack &pack, const ExplorerLimits &, const CarryOn &, CheckReport &report)
{
    const QList<Card> &cards = pack.cards;
    Findings &findings = report.findings;
    for (qsizetype number = 0; number < cards.size(); ++number) {
        const Card &card = cards[number];
        if (card.side.name.trimmed().isEmpty())
            findings.error(placeIn("cards", number) + ".name", Tr::tr("Each card needs a name."));
        if (card.match && card.match->name.trimmed().isEmpty())
            findings.error(placeIn("cards", number) + ".match.name",
                           Tr::tr("Each card needs a name."));
    }
}

/// Such as "PETS" or "Unit 2", between the pairs of a list.
bool isHeading(const QString &name)
{
    static const QRegularExpression heading(R"(^\P{Ll}*+(?<=\p{Lu}{3})$|:$|^\p{L}+ \d+\b)");
    return name.contains(heading);
}

void readCard(SheetRow &row, Pack &pack)
{
    Card card{.side = row.side(Column::Name, Column::Image),
              .fact = row.cell(Column::Fact),
              .credit = row.cell(Column::Credit)};
    if (!row.isNamed(card.side))
        return;
    if (const CardSide match = row.side(Column::Match, Column::MatchImage); !match.name.isEmpty())
        card.match = match;
    else if (card.side.image.isEmpty() && row.layout().has(Column::Match)
             && isHeading(card.side.name))
        return row.spot().skipped(Tr::tr("“%1” has no other side.").arg(card.side.name.left(60)));
    else if (card.side.image.isEmpty() && row.layout().has(Column::Match))
        row.spot().guessed(Tr::tr("“%1” has no other side, so it is paired with itself.")
                               .arg(card.side.name.left(60)));
    card.sound = row.file(Column::Sound, MediaKind::Sound);
    pack.cards.append(card);
}

Expected<Done> readCards(const SheetLayout &, SheetRows &rows, Pack &pack)
{
    for (SheetRow &row : rows)
        readCard(row, pack);
    return Done();
}

std::pair<QString, QString> sampleCard(const Pack &pack, qsizetype item)
{
    const Card &card = pack.cards[item];
    return {card.side.name, card.match.value_or(card.side).name};
}

void addCard(Gathering &gathering, const QString &name, const QString &key)
{
    const QString sound = gathering.namedAfter(name, MediaKind::Sound);
    if (!sound.isEmpty())
        gathering.spot(Gathering::fileOf(sound))
            .guessed(Tr::tr("It plays when the pair “%1” is found.").arg(name));
    gathering.pack.cards.append(Card{.side = {name, key}, .sound = sound});
}

void dropLostCards(Gathering &gathering, const std::function<bool(const QString &)> &isLost)
{
    gathering.pack.cards.removeIf([&](const Card &card) {
        return gathering.essential.contains(card.side.image) && isLost(card.side.image);
    });
}

} // namespace

KindTools deckTools()
{
    return {.check = checkDeck,
            .columns = {Column::Name, Column::Match, Column::Image, Column::MatchImage,
                        Column::Sound, Column::Fact, Column::Credit, Column::FirstName,
                        Column::LastName},
            .readRows = readCards,
            .sampleOf = sampleCard,
            .addPicture = addCard,
            .dropLost = dropLostCards};
}

} // namespace parlour
