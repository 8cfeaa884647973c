// Commits what rooms have changed, many rooms to a transaction. Only then may a room tell anyone.
#pragma once

#include "storage/rooms.h"
#include "tables/clock.h"

namespace parlour::host {

class CommitCycle;

class Journal : public QObject
{
public:
    Journal(RoomRepository &rooms, Clock &clock)
        : m_rooms(rooms)
        , m_clock(clock)
    {}

    /// The room goes into the next batch, which starts as soon as the last one is committed.
    void add(CommitCycle *room);

private:
    void flush();
    void finish(const QList<QPointer<CommitCycle>> &rooms, const QList<bool> &stored);

    RoomRepository &m_rooms;
    Clock &m_clock;
    QList<QPointer<CommitCycle>> m_waiting;
    bool m_busy = false;
};

} // namespace parlour::host
