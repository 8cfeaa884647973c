// Keeps how each match in someone else's room came out, for My games.
#pragma once

#include <QString>

namespace parlour {

struct Services;

namespace client {
class RoomClient;
}

/// For as long as the client lives. It keeps the matches in which the profile has a seat, and those
/// that it runs as the room's owner.
void keepResultsFrom(client::RoomClient &client, Services &services, const QString &profileId);

/// For as long as the client lives. A class that plays on in one room keeps its label.
void carryLabelsIn(client::RoomClient &client, Services &services);

} // namespace parlour
