// Memory's entry in the catalogue.
#include "games/catalogue.h"
#include "games/memory/anypack.h"
#include "games/memory/badges.h"
#include "games/memory/bot.h"
#include "games/memory/everyone.h"
#include "packs/tr.h"
#include "packs/translation.h"

namespace parlour {

namespace memory {
namespace {

Expected<std::unique_ptr<Game>> create(const Setup &setup, const PackPointer &pack)
{
    const PackPointer deck = asDeck(pack);
    if (deck->cards.isEmpty())
        return Error{Tr::tr("Too few of these questions are short enough for cards.")};
    const Expected<Options> options = json::read<Options>(setup.options);
    if (!options)
        return options.error();

    const auto challenge =
        challengeFor(*options, setup.seats.size(), deck->cards.size(), setup.rulesVersion);
    if (!challenge)
        return challenge.error();
    if (options->mode == Mode::Everyone)
        return {std::make_unique<Everyone>(setup, *options, *challenge, deck)};
    return {std::make_unique<Memory>(setup, *options, *challenge, deck, itemsAsCards(*pack))};
}

std::unique_ptr<Bot> createBot(const QString &kind, Seat seat, Rng rng, const PackPointer &)
{
    static const QMap<QString, int> capacities{{"forgetful", 3}, {"sharp", 9}, {"perfect", 64}};
    return std::make_unique<MemoryBot>(capacities[kind], seat, std::move(rng));
}

// Options that cannot be read are refused when the game is made, with the reason.
QString choosePack(const QJsonObject &given, const QString &wanted)
{
    const Expected<Options> options = json::read<Options>(given);
    return options ? deckFor(*options, wanted) : wanted;
}

qsizetype sizeOf(const PackPointer &pack)
{
    return asDeck(pack)->cards.size();
}

Board board(const Setup &setup, const PackPointer &pack)
{
    const PackPointer deck = asDeck(translated(pack, setup.language));
    const Options options = *json::read<Options>(setup.options);
    const Challenge dealt =
        *challengeFor(options, setup.seats.size(), deck->cards.size(), setup.rulesVersion);
    const bool helped =
        options.mode == Mode::Versus && options.helped > 0 && options.helped <= setup.seats.size();
    const bool quickFlip = options.quickFlip && options.mode != Mode::Versus;
    const bool limitLifted = options.untimed && options.mode == Mode::Levels
                          && levelAt(options.level, setup.rulesVersion).timeLimit.count() > 0;
    return {.key = boardKey(options, dealt, setup.seats.size()),
            .standard = options.turnBack == Options::standardTurnBack && !quickFlip && !limitLifted
                     && !helped && options.mode != Mode::Everyone,
            .firstTryOnly = options.mode == Mode::Daily};
}

Setting gridsOf(const PackPointer &pack)
{
    Setting setting{"grid"};
    for (const Grid grid : gridsFor(sizeOf(pack))) {
        if (grid.cells() <= Grid().cells())
            setting.usual = int(setting.choices.size());
        setting.choices.append(
            {QString("%1 × %2").arg(grid.rows).arg(grid.columns), json::write(grid)});
    }
    return setting;
}

Setting levels()
{
    Setting setting = Setting::among("level", indexes(levelCount + 1).mid(1), 1);
    for (SettingChoice &choice : setting.choices) {
        const Challenge level = levelAt(choice.options["level"].toInt());
        choice.about = QString("%1 × %2").arg(level.grid.rows).arg(level.grid.columns);
        choice.twist = level.twist == Twist::None ? QString() : json::nameOf(level.twist);
    }
    return setting;
}

QList<Setting> settings(const GameMode &mode, const PackPointer &pack)
{
    QList<Setting> all;
    if (mode.has("level")) {
        all += levels();
        all += Setting::toggle("chosenDeck");
        all.last().choices.last().takesPack = true;
        all += Setting::toggle("untimed").rarely();
    }
    if (mode.has("rows"))
        all += gridsOf(pack);
    if (mode.has("helped")) {
        all += Setting::among("helped", indexes(Options::mostPlayers + 1), 0).rarely();
        all += Setting::among("headStart", indexes(Options::longestHeadStart + 1).mid(1),
                              Options().headStart)
                   .rarely();
    }

    Setting turnBack = Setting::among("turnBack", {500, 1000, 2000, 3000, 5000}, 1000).rarely();
    for (SettingChoice &choice : turnBack.choices)
        choice.label = QString::number(choice.label.toDouble() / 1000);
    all += turnBack;
    if (mode.has("quickFlip"))
        all += Setting::toggle("quickFlip").rarely();
    return all;
}

// Levels and Daily choose their own decks.
QString saveSlot(const Setup &setup, const QString &packId)
{
    const QString mode = modeOf(setup).id;
    const bool anyDeck = mode != "levels" && mode != "daily";
    return mode + '/' + (anyDeck ? packId : QString());
}

QList<GameMode> modes()
{
    const auto mode = [](Mode which, QList<GameOption> options) {
        options.append({"turnBack", int(Options::shortestTurnBack.count()),
                        int(Options::longestTurnBack.count())});
        const bool hasOwn = which == Mode::Levels || which == Mode::Daily;
        return GameMode{.id = json::nameOf(which),
                        .fixed = {{"mode", json::nameOf(which)}},
                        .bots = {"forgetful", "sharp", "perfect"},
                        .options = options,
                        .ownPacks = hasOwn ? ownDecks() : QStringList()};
    };
    const GameOption rows{"rows", Grid::shortestSide, Grid::longestSide};
    const GameOption columns{"columns", Grid::shortestSide, Grid::longestSide};

    GameMode versus = mode(Mode::Versus, {rows,
                                          columns,
                                          {"fitDeck"},
                                          {"helped", 0, Options::mostPlayers},
                                          {"headStart", 1, Options::longestHeadStart}});
    versus.fewestSeats = 2;
    versus.mostSeats = Options::mostPlayers;
    versus.forRooms = QJsonObject{{"fitDeck", true}};
    GameMode everyone = mode(Mode::Everyone, {rows, columns, {"fitDeck"}, {"paced"}});
    everyone.mostSeats = mostInARoom;
    everyone.bots.clear();
    everyone.dropIn = everyone.teams = true;
    everyone.forRooms = versus.forRooms;

    return {
        mode(Mode::Levels, {{"level", 1, levelCount}, {"chosenDeck"}, {"untimed"}, {"quickFlip"}}),
        mode(Mode::Free, {rows, columns, {"fitDeck"}, {"quickFlip"}}),
        mode(Mode::Daily, {{"date"}, {"quickFlip"}}), versus, everyone};
}

} // namespace
} // namespace memory

GameKind memoryKind()
{
    return {.id = "memory",
            .rulesVersion = 2,
            .modes = memory::modes(),
            .defaults = json::write(memory::Options()),
            .packKinds = {PackKind::Deck, PackKind::Faces, PackKind::Quiz},
            .usualPack = "animals",
            .timed = true,
            .kioskMode = "free",
            .create = memory::create,
            .createBot = memory::createBot,
            .settings = memory::settings,
            .sizeOf = memory::sizeOf,
            .choosePack = memory::choosePack,
            .board = memory::board,
            .saveSlot = memory::saveSlot,
            .badges = memory::badges};
}

} // namespace parlour
