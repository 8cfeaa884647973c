// The sockets of a room's members, and what each has been told.
#pragma once

#include "net/host/rooms/outbox.h"
#include "net/host/rooms/roommatch.h"

namespace parlour::host {

class Connections : public QObject
{
    Q_OBJECT

public:
    Connections(const Roster &roster, Attendance &attendance, const Chat &chat,
                const RoomMatch &match, Outbox &outbox, Clock &clock);

    /// It takes the place of any that the member has. They are sent the chat after `lastLine`.
    /// Someone who `wasHere` may have been watching a match that has ended since.
    void attach(Peer *peer, const protocol::Welcome &welcome, int lastLine, bool wasHere);
    /// For good.
    void detach(int member, const Refusal &why);
    void detachAll(const Refusal &why);

    /// Whatever socket the member has by the time it is called, it answers the one that asked.
    Answer answerFor(int member, std::optional<int> requestId);

    /// Posts the match's view to all who have the match.
    void postViews();
    /// Everyone is to hear of the match's players again before they get another view.
    void forgetMatch();
    /// Posts the room, as its host sees it, if it is given. Then what else each has missed, and
    /// last the answers.
    void bringUpToDate(const std::optional<protocol::RoomView> &room);

signals:
    void asked(int member, const parlour::protocol::Request &request);
    /// A member has come or gone.
    void changed();

private:
    struct Connection
    {
        QPointer<Peer> peer;
        int lastLine = 0;
        QString matchSeen;
        bool wantsResult = false;
        Role role = Role::Guest;
        int chatRevision = 0;
        /// In a crowded room: what all were last sent, and this member's own part.
        std::pair<QString, QJsonObject> roomSeen;
    };

    void hangUp(int member, const Refusal &why);
    void postRoom(const protocol::RoomView &forHost);
    void postChat(Connection &connection);
    void postCrowdedRoom(int member, Connection &connection, const protocol::RoomView &room,
                         const QString &shared);
    void postMatch(int member, Connection &connection);

    const Roster &m_roster;
    Attendance &m_attendance;
    const Chat &m_chat;
    const RoomMatch &m_match;
    Outbox &m_outbox;
    Clock &m_clock;
    /// By member.
    QMap<int, Connection> m_connections;
    QList<std::pair<QPointer<Peer>, QString>> m_answers;
};

} // namespace parlour::host
