// What a host allows. docs/reference/hosting.md gives the reasons. Those for one address leave room
// for a hall of 250 behind it.
#pragma once

#include "packs/json.h"

namespace parlour::host {

/// `burst` at once, and then one for each `refill`.
struct Rate
{
    int burst = 1;
    Millis refill{1000};
};

struct Limits
{
    using Seconds = std::chrono::seconds;

    // Sizes, in bytes.
    int header = 8 * 1024;
    int body = 16 * 1024;
    int message = 8 * 1024;
    int unreadOutput = 1024 * 1024;

    int connections = 12000;
    int connectionsPerAddress = 2000;
    int rooms = 20000;
    int peoplePerRoom = 64;
    /// A game with more seats than that has room for its players, and for this many others.
    int onlookers = 14;
    /// Requests that wait for a thread. Those that hash must all be done before a client gives up.
    int queuedRequests = 2048;
    int queuedHashesPerThread = 100;
    int queuedHashesPerAddress = 45;

    // These run on real time, whatever the host's clock.
    Millis wholeRequest = Seconds(10);
    Millis idleConnection = Seconds(30);
    /// A room's socket is pinged after two of these in silence, and dropped after five.
    Millis pulse = Seconds(5);
    /// /health fails once the database has been away for so long.
    Millis databaseOutage = Seconds(30);
    Rate messages{200, Millis(20)};

    /// After this, a public room or a deserted game gives way to a stranger.
    Millis inactiveRoom = Seconds(300);
    /// How long a private room keeps the place of someone who is away. A party always does.
    Millis privatePlace = std::chrono::hours(2);
    /// For a dropped connection that keeps others waiting.
    Millis away = Seconds(60);
    Millis stall = Seconds(90);
    /// After this, a drop-in game goes on without someone until they are back.
    Millis dropOut = Seconds(15);
    Millis seatOffer = Seconds(20);
    std::chrono::days signIn{30};

    /// By address, for all that hashes a password.
    Rate passwords{300, Millis(500)};
    /// By address and email.
    Rate wrongPasswords{10, Seconds(30)};
    /// By address.
    Rate wrongCodes{300, Seconds(2)};
    Rate newRooms{300, Seconds(2)};
    /// By account.
    Rate newGames{2000, Seconds(1)};
    /// By member of a room.
    Rate chat{8, Seconds(1)};

    int peopleFor(qsizetype seats) const
    {
        return seats > peoplePerRoom ? int(seats) + onlookers : peoplePerRoom;
    }
};

} // namespace parlour::host
