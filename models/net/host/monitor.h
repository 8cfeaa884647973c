// What an operator can see of the hosts in this process: a log, and counts. Neither ever has a
// name, an address, a token, a room's code or a line of chat. All of it is safe on any thread.
#pragma once

#include "games/ending.h"

#include <QLoggingCategory>

namespace parlour::host::monitor {

Q_DECLARE_LOGGING_CATEGORY(roomsLog)
Q_DECLARE_LOGGING_CATEGORY(limitsLog)
Q_DECLARE_LOGGING_CATEGORY(storageLog)

enum class Gauge { Connections, RoomSockets, Rooms };

/// Counts towards a gauge for as long as it lives.
class Counted
{
public:
    explicit Counted(Gauge gauge);
    ~Counted();
    Q_DISABLE_COPY_MOVE(Counted)

private:
    Gauge m_gauge;
};

void noteResponse(int status);
/// Only one that comes of a limit is noted. Its message must have nothing of the client's in it.
void noteRefusal(const Refusal &why);
void noteRoomMade(const QString &game, bool isPublic);
void noteRoomLost();
/// Something that is stored cannot be read.
void noteDamage(const char *what, const Error &why);
void noteMatchBegan(const QString &game, qsizetype players);
void noteMove();
void noteMatchEnded(const QString &game, Cause cause);
void noteDatabaseFailure(const QString &message);

/// In Prometheus's text format.
QByteArray metrics(Millis databaseUnavailableFor);

} // namespace parlour::host::monitor
