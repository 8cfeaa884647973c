#include "net/host/rooms/roommatch.h"

namespace parlour::host {

RoomMatch::RoomMatch(std::unique_ptr<Referee> referee, Age age, std::optional<Millis> patience,
                     Clock &clock)
    : m_referee(std::move(referee))
    , m_patience(patience)
    , m_clock(clock)
    , m_playersStored(age == Age::Stored ? header().players.size() : 0)
    , m_entriesStored(int(match().log().size()))
{
    connect(m_referee.get(), &Referee::advanced, this, [this] {
        follow();
        emit advanced();
    });
    follow();
    m_referee->start();
}

// A seat's time starts when it comes to be awaited, and again with each of its own moves.
void RoomMatch::follow()
{
    m_over = match().result().has_value();
    const std::optional<Seat> mover =
        match().log().isEmpty() ? std::nullopt : match().log().last().seat;

    for (Seat seat = 0; m_patience && seat < header().players.size(); ++seat) {
        if (m_over || m_referee->isBot(seat) || !match().game().awaits(seat))
            m_due.remove(seat);
        else if (seat == mover || !m_due.contains(seat))
            m_due.insert(seat, m_clock.now() + *m_patience);
    }
}

protocol::Update RoomMatch::updateFor(Viewer viewer) const
{
    protocol::Update update{match().view(viewer), m_referee->now()};
    if (viewer)
        update.sequence = match().movesBy(*viewer);
    for (auto due = m_due.begin(); due != m_due.end(); ++due)
        update.awaited.append({due.key(), *due - m_clock.now()});
    return update;
}

void RoomMatch::takeChanges(RoomChanges &changes)
{
    changes.matchId = header().id;
    if (std::exchange(m_playersStored, header().players.size()) < header().players.size())
        changes.header = header();
    for (; m_entriesStored < match().log().size(); ++m_entriesStored)
        changes.entries.insert(m_entriesStored + 1, match().log()[m_entriesStored]);
    if (m_over && !changes.entries.isEmpty())
        changes.result = match().result();
}

} // namespace parlour::host
