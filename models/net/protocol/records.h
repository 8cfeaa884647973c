// The REST replies that the host writes and the app reads, where storage has no struct for them.
#pragma once

#include "net/protocol/messages.h"
#include "storage/history.h"
#include "storage/packs.h"
#include "storage/scores.h"
#include "storage/venuescores.h"

#include <QRegularExpression>

namespace parlour::protocol {

/// Why this will not do as a new password, or nothing. Old ones may be shorter.
std::optional<Error> faultInPassword(const QString &password);

struct Health
{
    /// "server" or "party".
    QString kind;
    int protocol = 0;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind, json::Required);
        field("protocol", self.protocol, json::Required);
    }
};

struct User
{
    qint64 id = 0;
    QString email;
    QString name;
    QString avatar;
    /// Only in the reply to a sign-in.
    QString token;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("email", self.email, json::Required);
        field("name", self.name, json::Required);
        field("avatar", self.avatar);
        field("token", self.token);
    }
};

struct AccountStats
{
    GameStats stats;
    QList<PersonalBest> bests;

    static void fields(auto &self, auto &&field)
    {
        GameStats::fields(self.stats, field);
        field("bests", self.bests);
    }
};

/// A finished match, as a spectator saw it.
struct MatchReplay
{
    MatchInfo match;
    QList<MatchView> steps;

    static void fields(auto &self, auto &&field)
    {
        field("match", self.match, json::Required);
        field("steps", self.steps, json::Required);
    }
};

/// GET /venue
struct VenueInfo
{
    QString name;
    QList<PackSummary> packs;
    /// See Venue.
    QString epoch;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name, json::Required);
        field("packs", self.packs, json::Required);
        field("epoch", self.epoch);
    }
};

/// GET /venue/packs/{revision} and GET /decks/{revision}
struct WholePack
{
    QJsonObject pack;
    /// Hashes, by path.
    QMap<QString, QString> media;

    static void fields(auto &self, auto &&field)
    {
        field("pack", self.pack, json::Required);
        field("media", self.media, json::Required);
    }
};

/// Whether its id and its board could be a kiosk's.
inline bool isWellFormed(const VenueScore &score)
{
    static const QRegularExpression id("^[0-9a-f]{32}\\z");
    return score.id.contains(id) && findGame(score.board.section('/', 0, 0))
        && score.board.size() <= 300 && !score.board.contains(QChar::Null);
}

} // namespace parlour::protocol
