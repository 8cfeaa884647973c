// Notes which party this app is hosting, so that it can carry on after a crash or a flat battery.
#pragma once

#include "ui/together/party.h"

#include <QObject>

namespace parlour {

class CurrentRoom;
class PracticeChoice;
class RoomConnector;

class PartyRecovery : public QObject
{
    Q_OBJECT
    /// The app was cut off in the middle of a party, not long ago.
    Q_PROPERTY(bool offered READ offered NOTIFY changed)

public:
    PartyRecovery(Services &services, CurrentRoom &room, RoomConnector &connector,
                  PracticeChoice &practice);

    bool offered() const { return m_offered; }

    /// At the same address, so that the phones come back by themselves.
    Q_INVOKABLE void carryOn();
    /// What was played is kept, with the scores as they stood.
    Q_INVOKABLE void end();

    /// Closing the app does not end a party that has guests.
    void keepForNextStart();

signals:
    void changed();

private:
    void consider(const OpenParty &party);
    void note();

    Services &m_services;
    CurrentRoom &m_room;
    RoomConnector &m_connector;
    PracticeChoice &m_practice;
    OpenParty m_party;
    bool m_offered = false;
    bool m_resuming = false;
};

} // namespace parlour
