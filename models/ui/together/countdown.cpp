#include "ui/together/countdown.h"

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

} // namespace

Countdown countdownFor(const client::RoomClient &client, Millis now)
{
    if (!client.isConnected())
        return {Tr::tr("The connection has dropped. Reconnecting…")};

    Countdown countdown;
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
    for (const protocol::Person &person : room.members) {
        if (person.seat && person.away && !room.dropIn) {
            warn(room.at + *person.away - now,
                 room.playing ? Tr::tr("%2 has lost the connection, and forfeits in %1 s.")
                              : Tr::tr("%2 has lost the connection. Their seat is kept for %1 s."),
                 person.name);
        }
    }

    for (const protocol::Awaited &awaited :
         client.update() && room.playing ? client.update()->awaited : QList<protocol::Awaited>()) {
        const Millis left = client.update()->at + awaited.left - now;
        if (left > stallShownFor)
            changeIn(std::min<Millis>(left - stallShownFor, 1h));
        else if (awaited.seat == client.seat())
            warn(left - 1ms, Tr::tr("Make your move, or you forfeit in %1 s."), {});
        else
            warn(left, Tr::tr("%2 must move, or forfeits in %1 s."),
                 client.match().players.value(awaited.seat).name);
    }
    return countdown;
}

} // namespace parlour
