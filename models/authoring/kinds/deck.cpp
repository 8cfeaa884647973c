// Checking and importing a deck.
#include "authoring/kinds/kindtools.h"
#include "packs/tr.h"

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

void readCard(SheetRow &row, Pack &pack)
{
    Card card{.side = row.side(Column::Name, Column::Image),
              .fact = row.cell(Column::Fact),
              .credit = row.cell(Column::Credit)};
    if (!row.isNamed(card.side))
        return;
    if (const CardSide match = row.side(Column::Match, Column::MatchImage); !match.name.isEmpty())
        card.match = match;
    card.sound = row.file(Column::Sound, MediaKind::Sound);
    pack.cards.append(card);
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
            .columns = {Column::Name, Column::Image, Column::Match, Column::MatchImage,
                        Column::Sound, Column::Fact, Column::Credit},
            .readRows =
                [](SheetRows &rows, Pack &pack) {
                    for (SheetRow &row : rows)
                        readCard(row, pack);
                },
            .addPicture = addCard,
            .dropLost = dropLostCards};
}

} // namespace parlour
