// The entry of Whose Chin? in the catalogue.
#include "games/catalogue.h"
#include "games/chin/bot.h"
#include "games/chin/classic.h"
#include "games/chin/duel.h"
#include "games/chin/race.h"
#include "games/chin/racereport.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour {

namespace chin {
namespace {

constexpr int mostInTurns = 8;

std::optional<Error> checkRace(const Setup &setup, const Options &options)
{
    if (options.seconds < 5 || options.seconds > 120)
        return Error{Tr::tr("A race allows 5 to 120 seconds for each chin.")};
    if (std::ranges::count(setup.seats, QString(), &SeatSetup::bot) < setup.seats.size())
        return Error{Tr::tr("This game has no bots.")};
    return std::nullopt;
}

Expected<std::unique_ptr<Game>> create(const Setup &setup, const PackPointer &pack)
{
    const Expected<Options> options = json::read<Options>(setup.options);
    if (!options)
        return options.error();

    const Rng rng(setup.seed, "chin");
    const int players = int(setup.seats.size());
    if (players == 1 && !options->race)
        return {std::make_unique<Classic>(setup, pack, *options, rng)};

    if (options->rounds < 1)
        return Error{Tr::tr("Play at least one round.")};
    if (options->race) {
        if (const std::optional<Error> problem = checkRace(setup, *options))
            return *problem;
        return {std::make_unique<Race>(setup, pack, *options, rng)};
    }
    if (players > mostInTurns)
        return Error{Tr::tr("This game takes %1 to %2 players.").arg(1).arg(mostInTurns)};
    if (roundsAllowed(pack->faces, players) == 0) {
        return Error{Tr::tr("For %1 players, the pack needs at least %1 faces of one difficulty.")
                         .arg(players)};
    }
    return {std::make_unique<Duel>(setup, pack, *options, rng)};
}

std::unique_ptr<Bot> createBot(const QString &kind, Seat seat, Rng rng, const PackPointer &pack)
{
    const Expertise expertise = kind == "expert" ? Expertise{90, 3s, 9s} : Expertise{60, 7s, 16s};
    return std::make_unique<ChinBot>(expertise, seat, std::move(rng), pack);
}

QString choosePack(const QJsonObject &, const QString &wanted)
{
    return wanted.isEmpty() ? "famous-faces" : wanted;
}

Board board(const Setup &setup, const PackPointer &pack)
{
    const Options options = *json::read<Options>(setup.options);
    const int players = int(setup.seats.size());
    if (options.race)
        return {"chin/race/" + pack->id, false};
    if (players > 1) {
        const int rounds = std::min(options.rounds, roundsAllowed(pack->faces, players));
        return {"chin/duel-" + QString::number(rounds) + '/' + pack->id,
                !options.forgiving && !options.untimed};
    }
    if (options.multipleChoice)
        return {"chin/choices/" + pack->id};
    return {"chin/classic/" + pack->id, !options.forgiving};
}

int racers(const QJsonObject &options)
{
    return options["race"].toBool() ? RaceView::mostRacers : 0;
}

QString saveSlot(const Setup &setup, const QString &packId)
{
    if (setup.seats.size() > 1)
        return "duel/" + packId;
    return QLatin1String(setup.options["multipleChoice"].toBool() ? "choices/" : "classic/")
         + packId;
}

} // namespace
} // namespace chin

GameKind chinKind()
{
    return {.id = "chin",
            .rulesVersion = 2,
            // Those who leave a race keep their seats, and others come.
            .mostSeats = 100,
            .mostInTurns = chin::mostInTurns,
            .bots = {"novice", "expert"},
            .modes = {"classic", "choices", "duel"},
            .packKind = PackKind::Faces,
            .boardsByPack = true,
            .timed = true,
            .create = chin::create,
            .createBot = chin::createBot,
            .choosePack = chin::choosePack,
            .board = chin::board,
            .dropInSeats = chin::racers,
            .saveSlot = chin::saveSlot,
            .report = chin::raceReport};
}

} // namespace parlour
