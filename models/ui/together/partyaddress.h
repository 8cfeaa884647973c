// Keeps the address in a party's invitation one that works, and notices when nobody gets in.
#pragma once

#include "ui/together/currentroom.h"

namespace parlour {

class PartyAddress : public QObject
{
    Q_OBJECT
    /// This device's addresses, other than the one on show.
    Q_PROPERTY(QStringList others READ others NOTIFY changed)
    /// The address has been on show for a while, and nobody has ever joined.
    Q_PROPERTY(bool nobodyJoined READ nobodyJoined NOTIFY changed)

public:
    PartyAddress(CurrentRoom &room, Clock &clock);

    QStringList others() const { return m_others; }
    bool nobodyJoined() const { return m_unvisited; }

    /// Shows one of the others, for as long as this device has it.
    Q_INVOKABLE void use(const QString &address);

signals:
    void changed();

private:
    void watch();
    void lookAgainSoon();
    void look();
    void noteGuests();

    CurrentRoom &m_room;
    Clock &m_clock;
    /// The context of the next look.
    std::unique_ptr<QObject> m_watch;
    QString m_chosen;
    QStringList m_others;
    Millis m_shownSince{0};
    bool m_anyoneJoined = false;
    bool m_unvisited = false;
};

} // namespace parlour
