// The list of games, with what the rest of Parlour needs to know about each.
#pragma once

#include "games/bot.h"
#include "games/game.h"
#include "games/rng.h"
#include "packs/pack.h"

namespace parlour {

/// The leaderboard that a setup plays for.
struct Board
{
    /// The game's id and then what makes matches alike, such as "memory/free/4x4".
    QString key;
    /// False if options make the match easier or harder than the board's others.
    bool standard = true;
    /// Everyone gets the same deal, so a player who has seen it once knows it.
    bool firstTryOnly = false;
};

struct GameKind
{
    QString id;
    int rulesVersion = 1;
    int fewestSeats = 1;
    int mostSeats = 1;
    /// If only a drop-in game can have that many: the most for any other.
    std::optional<int> mostInTurns;
    /// The first is the one that fills a room's empty seats.
    QStringList bots;
    /// The ways to play it that a kiosk can offer or withhold. Empty if there is only one.
    QStringList modes;
    std::optional<PackKind> packKind;
    /// The key of each of its boards ends in a pack's id.
    bool boardsByPack = false;
    /// Whether the seconds between moves count, and so must survive a crash.
    bool timed = false;
    /// What two people play when they have not chosen, if that needs any options.
    QJsonObject optionsForTwo;

    /// Checks the options and starts the game. All else in the setup has been checked.
    Expected<std::unique_ptr<Game>> (*create)(const Setup &setup, const PackPointer &pack);

    /// Null if the game has no bots. A bot may know the pack, as a person may, but not the deal.
    std::unique_ptr<Bot> (*createBot)(const QString &kind, Seat seat, Rng rng,
                                      const PackPointer &pack);

    /// The id of the pack to play with, given the one asked for, which may be empty. Null if the
    /// game has no packs.
    QString (*choosePack)(const QJsonObject &options, const QString &wanted);

    /// Called only with a setup that `create` accepts.
    Board (*board)(const Setup &setup, const PackPointer &pack);

    /// The options for a rematch, given the last view of the match before. Null if they stay.
    QJsonObject (*carryOver)(const QJsonObject &options, const QJsonObject &lastView);
    /// How many can play at once, if with these options people drop in and out as it goes on. 0 if
    /// they do not, and null if they never do.
    int (*dropInSeats)(const QJsonObject &options);

    /// Choices with the same slot share one saved game. Null for one slot a pack.
    QString (*saveSlot)(const Setup &setup, const QString &packId);

    /// A finished match's results as the rows of a spreadsheet, from the players' names and the
    /// views in their order. Null, or no rows, if there is no more to tell than the scores.
    QList<QVariantList> (*report)(const QStringList &names, const QList<QJsonObject> &views);
};

const QList<GameKind> &catalogue();

/// Null if there is no such game.
const GameKind *findGame(const QString &id);

/// See GameKind::dropInSeats.
int dropInSeats(const QString &game, const QJsonObject &options);

} // namespace parlour
