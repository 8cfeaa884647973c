// The match in a room: what of it is still to be stored, and how long each player may take.
#pragma once

#include "net/protocol/messages.h"
#include "storage/rooms.h"
#include "tables/referee.h"

namespace parlour::host {

class RoomMatch : public QObject
{
    Q_OBJECT

public:
    enum class Age { New, Stored };

    /// With a `patience`, a person who keeps the others waiting for so long is due to forfeit.
    RoomMatch(std::unique_ptr<Referee> referee, Age age, std::optional<Millis> patience,
              Clock &clock);

    Referee &referee() { return *m_referee; }
    const MatchHeader &header() const { return m_referee->header(); }
    const Match &match() const { return m_referee->match(); }
    bool isOver() const { return m_over; }
    bool isContested() const { return m_patience.has_value(); }

    protocol::Update updateFor(Viewer viewer) const;

    /// By seat, in the clock's time.
    const QMap<Seat, Millis> &dueTimes() const { return m_due; }

    bool hasChanges() const
    {
        return m_playersStored < header().players.size() || m_entriesStored < match().log().size();
    }
    void takeChanges(RoomChanges &changes);

signals:
    void advanced();

private:
    void follow();

    std::unique_ptr<Referee> m_referee;
    std::optional<Millis> m_patience;
    Clock &m_clock;
    qsizetype m_playersStored;
    int m_entriesStored;
    bool m_over = false;
    QMap<Seat, Millis> m_due;
};

} // namespace parlour::host
