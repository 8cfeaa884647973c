// The match that a room is playing, for a screen. The host referees it.
#pragma once

#include "net/client/roomclient.h"
#include "tables/table.h"

namespace parlour::client {

class RemoteTable final : public Table
{
    Q_OBJECT

public:
    /// For the client's current match. It falls silent when another begins, or the client goes.
    explicit RemoteTable(RoomClient &client);

    void open() override;
    QList<Seat> ownSeats() const override { return m_seats; }
    void play(Seat seat, const QJsonObject &move) override;
    /// Only the room's owner can pause, and does so by asking the room.
    void setPaused(bool) override {}
    Millis now() const override { return isCurrent() ? m_client->matchTime() : Millis(0); }
    std::optional<Picture> picture(const QString &ticket) const override;

private:
    bool isCurrent() const { return m_client && m_client->match().id == m_matchId; }
    void publish();

    QPointer<RoomClient> m_client;
    QString m_matchId;
    QList<Seat> m_seats;
};

} // namespace parlour::client
