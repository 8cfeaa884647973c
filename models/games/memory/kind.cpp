// Memory's entry in the catalogue.
#include "games/catalogue.h"
#include "games/memory/bot.h"
#include "games/memory/rules.h"

namespace parlour {

namespace memory {
namespace {

Expected<std::unique_ptr<Game>> create(const Setup &setup, const PackPointer &deck)
{
    const Expected<Options> options = json::read<Options>(setup.options);
    if (!options)
        return options.error();

    const auto challenge = challengeFor(*options, setup.seats.size(), deck->cards.size());
    if (!challenge)
        return challenge.error();
    return {std::make_unique<Memory>(setup, *options, *challenge, deck)};
}

std::unique_ptr<Bot> createBot(const QString &kind, Seat seat, Rng rng, const PackPointer &)
{
    static const QMap<QString, int> capacities{{"forgetful", 3}, {"sharp", 9}, {"perfect", 64}};
    return std::make_unique<MemoryBot>(capacities[kind], seat, std::move(rng));
}

QString choosePack(const QJsonObject &options, const QString &wanted)
{
    return deckFor(json::read<Options>(options).valueOr({}), wanted);
}

Board board(const Setup &setup, const PackPointer &deck)
{
    const Options options = *json::read<Options>(setup.options);
    const Grid grid = challengeFor(options, setup.seats.size(), deck->cards.size())->grid;
    const bool quickFlip = options.quickFlip && options.mode != Mode::Versus;
    const bool limitLifted = options.untimed && options.mode == Mode::Levels
                          && levels()[options.level - 1].timeLimit.count() > 0;
    return {.key = boardKey(options, grid, setup.seats.size()),
            .standard = options.turnBack == Options::standardTurnBack && !quickFlip && !limitLifted,
            .firstTryOnly = options.mode == Mode::Daily};
}

// Levels and Daily choose their own decks.
QString saveSlot(const Setup &setup, const QString &packId)
{
    const Mode mode = json::read<Options>(setup.options).valueOr({}).mode;
    const bool anyDeck = mode != Mode::Levels && mode != Mode::Daily;
    return json::nameOf(mode) + '/' + (anyDeck ? packId : QString());
}

} // namespace
} // namespace memory

GameKind memoryKind()
{
    return {.id = "memory",
            .rulesVersion = 2,
            .mostSeats = 4,
            .bots = {"forgetful", "sharp", "perfect"},
            .modes = {"levels", "free", "daily", "versus"},
            .packKind = PackKind::Deck,
            .timed = true,
            .optionsForTwo = {{"mode", json::nameOf(memory::Mode::Versus)}, {"fitDeck", true}},
            .create = memory::create,
            .createBot = memory::createBot,
            .choosePack = memory::choosePack,
            .board = memory::board,
            .saveSlot = memory::saveSlot};
}

} // namespace parlour
