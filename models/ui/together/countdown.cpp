#include "ui/together/countdown.h"

#include "net/protocol/sentences.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour {

namespace {

/// Until then a player is only thinking.
constexpr Millis stallShownFor = 30s;

int secondsIn(Millis left)
{
    return int(std::chrono::ceil<std::chrono::seconds>(std::clamp<Millis>(left, 0ms, 24h)).count());
}

QString sentenceFor(const protocol::Awaited &awaited, bool own)
{
    if (own) {
        return awaited.skipped ? Tr::tr("Make your move, or your turn is skipped in %1 s.")
                               : Tr::tr("Make your move in %1 s, or you lose.");
    }
    if (awaited.away) {
        return awaited.skipped
                 ? Tr::tr("%2 has lost the connection. The game goes on without them in %1 s.")
                 : Tr::tr("%2 has lost the connection, and has %1 s to come back.");
    }
    return awaited.skipped ? Tr::tr("%2 must move, or their turn is skipped in %1 s.")
                           : Tr::tr("%2 has %1 s left to move.");
}

/// What holds the room up, with no time set for it.
QString newsOf(const client::RoomClient &client)
{
    const protocol::RoomView &room = client.room();
    if (room.problem)
        return protocol::inOwnLanguage(room.problem->why.message);

    QStringList inPlay;
    for (Seat seat = 0; client.update() && seat < client.match().players.size(); ++seat) {
        if (!client.update()->view.out.contains(seat))
            inPlay.append(client.match().players[seat].name);
    }
    for (const protocol::Person &person : room.members) {
        if (person.away && !room.dropIn
            && (room.playing ? inPlay.contains(person.name) : person.seat.has_value()))
            return Tr::tr("%1 has lost the connection.").arg(person.name);
    }
    return {};
}

} // namespace

Countdown countdownFor(const client::RoomClient &client, Millis now)
{
    if (!client.isConnected())
        return {Tr::tr("The connection has dropped. Reconnecting…")};

    Countdown countdown{newsOf(client)};
    Millis soonest = Millis::max();
    const auto changeIn = [&](Millis delay) {
        countdown.changesIn = std::min(delay, countdown.changesIn.value_or(delay));
    };
    const auto warn = [&](Millis left, const QString &sentence, const QString &name) {
        changeIn(1s);
        if (left >= soonest)
            return;
        soonest = left;
        countdown.warning =
            QString(sentence).replace("%1", QString::number(secondsIn(left))).replace("%2", name);
    };

    const auto &room = client.room();
    if (room.offer && room.offer->member == client.welcome().member) {
        countdown.offerSeconds = secondsIn(room.at + room.offer->left - now);
        changeIn(1s);
    }

    for (const protocol::Awaited &awaited :
         client.update() && room.playing ? client.update()->awaited : QList<protocol::Awaited>()) {
        const Millis left = client.update()->at + awaited.left - now;
        const bool own = awaited.seat == client.seat();
        if (left > stallShownFor && !awaited.away)
            changeIn(std::min<Millis>(left - stallShownFor, 1h));
        else
            warn(own ? left - 1ms : left, sentenceFor(awaited, own),
                 client.match().players.value(awaited.seat).name);
    }
    return countdown;
}

} // namespace parlour
