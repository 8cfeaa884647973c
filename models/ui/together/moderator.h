// What the room's owner can do about the people in it, for QML.
#pragma once

#include "net/protocol/messages.h"
#include "ui/bridge/rows.h"

namespace parlour {

class CurrentRoom;

class Moderator : public QObject
{
    Q_OBJECT
    /// Whom the owner has tapped, or 0. It may be someone who has left.
    Q_PROPERTY(int member READ member WRITE setMember NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool muted READ muted NOTIFY changed)
    /// -1 for none.
    Q_PROPERTY(int team READ team NOTIFY changed)
    /// The names that were typed, and are still to be approved.
    Q_PROPERTY(parlour::RowList *toApprove READ toApprove CONSTANT)

    /// A picture of the link that makes a phone the remote control, while there is one.
    Q_PROPERTY(QString remoteCode READ remoteCode NOTIFY changed)
    Q_PROPERTY(bool hasRemote READ hasRemote NOTIFY changed)

public:
    explicit Moderator(CurrentRoom &room);

    int member() const { return m_member; }
    void setMember(int member);
    QString name() const;
    bool muted() const { return person().muted; }
    int team() const { return person().team.value_or(-1); }
    RowList *toApprove() { return &m_toApprove; }
    QString remoteLink() const;
    QString remoteCode() const;
    bool hasRemote() const;

    /// Whether there is anything to be done about this member from here.
    Q_INVOKABLE bool governs(int member) const;

    // For `member`.
    /// With no name, the room makes one up.
    Q_INVOKABLE void rename(const QString &name)
    {
        ask({.type = protocol::Ask::Rename, .name = name});
    }
    Q_INVOKABLE void mute(bool on) { ask({.type = protocol::Ask::Mute, .on = on}); }
    Q_INVOKABLE void remove() { ask({.type = protocol::Ask::Remove}); }
    Q_INVOKABLE void putInTeam(int team) { ask({.type = protocol::Ask::Team, .team = team}); }

    Q_INVOKABLE void approve(int member, bool approved);
    Q_INVOKABLE void clearChat();
    Q_INVOKABLE void offerRemote(bool offered);

signals:
    void changed();
    /// A phone has just become the remote control.
    void paired();

private:
    protocol::Person person() const;
    void ask(protocol::Request request);
    void follow();

    CurrentRoom &m_room;
    int m_member = 0;
    int m_remote = 0;
    Rows<protocol::TypedName> m_toApprove{this};
};

} // namespace parlour
