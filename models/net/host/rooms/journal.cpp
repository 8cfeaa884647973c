#include "net/host/rooms/journal.h"

#include "net/host/rooms/commitcycle.h"

namespace parlour::host {

void Journal::add(CommitCycle *room)
{
    m_waiting.append(room);
    if (!std::exchange(m_busy, true))
        QMetaObject::invokeMethod(this, &Journal::flush, Qt::QueuedConnection);
}

void Journal::flush()
{
    QList<QPointer<CommitCycle>> rooms;
    QList<RoomChanges> batch;
    for (const QPointer<CommitCycle> &room : std::exchange(m_waiting, {})) {
        if (!room)
            continue;
        if (RoomChanges changes = room->takeChanges(); changes.isEmpty()) {
            room->committed();
        } else {
            rooms.append(room);
            batch.append(std::move(changes));
        }
    }

    if (batch.isEmpty()) {
        finish({}, {});
        return;
    }
    m_rooms.write(batch, m_clock.wallTime())
        .then(
            this, [this, rooms](const QList<bool> &stored) { finish(rooms, stored); },
            [this, rooms](const Error &) { finish(rooms, {}); });
}

// After a failure nobody knows what was stored, so those rooms start again from the database.
void Journal::finish(const QList<QPointer<CommitCycle>> &rooms, const QList<bool> &stored)
{
    for (qsizetype at = 0; at < rooms.size(); ++at) {
        if (rooms[at] && stored.value(at))
            rooms[at]->committed();
        else if (rooms[at])
            rooms[at]->collapse();
    }

    m_busy = !m_waiting.isEmpty();
    if (m_busy)
        QMetaObject::invokeMethod(this, &Journal::flush, Qt::QueuedConnection);
}

} // namespace parlour::host
