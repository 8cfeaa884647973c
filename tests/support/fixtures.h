// Small packs and setups for tests. Recorded matches depend on them, so they must not change.
#pragma once

#include "games/match.h"

namespace parlour::test {

/// Cards named "item-0." and so on, each with a picture of its own.
PackBundle deckOf(int pairs, const QString &id = "test-deck");

/// Faces named "Face Aaaaa", "Face Bbbbb" and so on, whose difficulties go 1, 2, 3, 1 …
Pack facesOf(int count);

/// One question of each kind, in the order of QuestionKind, and then one where the nearest wins.
Pack exampleQuiz();
/// "The Last Ferry": two quests that use every feature.
Pack exampleCampaign();

PackPointer share(const Pack &pack);

/// From JSON that may use single quotes.
QJsonObject object(const QString &json);

/// Each seat is a kind of bot, or empty for a person.
Setup setupOf(const QString &game, const QString &options, const QStringList &seats = {""},
              const QString &seed = "test-seed");

/// A later release may add to what was recorded, but not change it.
bool holdsAllOf(const QJsonValue &actual, const QJsonValue &recorded);

/// What was recorded of a race in 0.1.0, whose views listed all its `racers`: with the viewer's own
/// line in their place, which is what a view has now.
QJsonValue withOwnRacerOnly(const QJsonValue &recorded, Viewer viewer);

QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);
/// The files in the folder and below, hidden ones too, that have these bytes in them.
QStringList filesHolding(const QString &folder, const QByteArray &bytes);

/// A match with a clock of its own, and views as the game's own struct.
template<typename View>
class Playing
{
public:
    Playing(Expected<Match> started)
        : match(std::move(*started))
    {}

    /// The refusal's code, or nothing if the move was played.
    QString play(Seat seat, const json::Record auto &move)
    {
        const auto refusal = match.play(seat, match.movesBy(seat), json::write(move), now);
        return refusal ? refusal->code : QString();
    }

    void wait(Millis duration)
    {
        now += duration;
        while (match.tick(now)) {}
    }

    View view(Viewer viewer = {}) const { return *json::read<View>(match.game().view(viewer)); }
    SeatResult result(Seat seat = 0) const { return match.result().value().at(seat); }

    Match match;
    Millis now{0};
};

} // namespace parlour::test
