// Rooms that anyone may join: the server's public ones, and parties nearby.
#pragma once

#include "net/client/hostclient.h"
#include "net/protocol/discovery.h"
#include "storage/rooms.h"
#include "ui/app/wire.h"
#include "ui/bridge/rows.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QTimer>

namespace parlour {

class Server;

struct OpenRoomRow
{
    RoomListing room;
    QString link;
    bool nearby = false;

    static void fields(auto &self, auto &&field)
    {
        field("link", self.link);
        field("gameId", self.room.game);
        field("owner", self.room.owner);
        field("people", self.room.people);
        field("freeSeats", self.room.freeSeats);
        field("nearby", self.nearby);
    }
};

class RoomList : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    /// While it is true, the server's list is fetched every few seconds.
    Q_PROPERTY(bool live READ live WRITE setLive NOTIFY changed)
    Q_PROPERTY(bool searching READ searching NOTIFY changed)
    /// The last search has ended, and found nothing.
    Q_PROPERTY(bool noneNearby READ noneNearby NOTIFY changed)
    /// Why the server's list is missing, or nothing.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(parlour::RowList *rooms READ rooms CONSTANT)

public:
    using QObject::QObject;
    void use(Server &server);
    void classBegin() override { wire(*this); }
    void componentComplete() override {}

    bool live() const { return m_poll.isActive(); }
    void setLive(bool live);
    bool searching() const { return m_searching; }
    bool noneNearby() const { return m_seeker && !m_searching && m_nearby.isEmpty(); }
    QString problem() const { return m_problem; }
    RowList *rooms() { return &m_rows; }

    /// Broadcasts on the local network.
    Q_INVOKABLE void findNearby();

    /// The link of the party nearby that has this code, or else the text as it is.
    Q_INVOKABLE QString resolve(const QString &text) const;

signals:
    void changed();

private:
    void poll();
    void publish();

    Server *m_server = nullptr;
    QTimer m_poll;
    /// The server that has yet to answer.
    QPointer<QObject> m_asked;
    std::unique_ptr<protocol::Seeker> m_seeker;
    bool m_searching = false;
    QString m_problem;
    QList<OpenRoomRow> m_nearby;
    QList<OpenRoomRow> m_public;
    Rows<OpenRoomRow> m_rows{this};
};

} // namespace parlour
