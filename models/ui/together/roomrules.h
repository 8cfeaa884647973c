// How the room that this device is in is run, for QML. A room that is opened here starts with the
// rules of the last one.
#pragma once

#include "net/protocol/houserules.h"
#include "ui/together/currentroom.h"

#include <deque>

namespace parlour {

class Preferences;

class RoomRules : public QObject
{
    Q_OBJECT
    // See protocol::HouseRules. Only the owner can change them.
    Q_PROPERTY(bool filtered READ filtered WRITE setFiltered NOTIFY changed)
    Q_PROPERTY(bool quiet READ quiet WRITE setQuiet NOTIFY changed)
    Q_PROPERTY(QString naming READ naming WRITE setNaming NOTIFY changed)
    Q_PROPERTY(QString teaming READ teaming WRITE setTeaming NOTIFY changed)
    /// In this game. 0 for none.
    Q_PROPERTY(int teams READ teams WRITE setTeams NOTIFY changed)
    /// 0 if this game cannot be played in teams.
    Q_PROPERTY(int mostTeams READ mostTeams NOTIFY changed)
    /// Of this device's person, or -1.
    Q_PROPERTY(int ownTeam READ ownTeam WRITE pickTeam NOTIFY changed)
    /// The games for a whole room that are chosen here are to wait for the host.
    Q_PROPERTY(bool paced READ paced WRITE setPaced NOTIFY changed)

public:
    RoomRules(CurrentRoom &room, Preferences &preferences);

    /// For a room that has just been opened from here.
    void applyRemembered();

    bool filtered() const { return rules().filtered; }
    void setFiltered(bool on) { change("filtered", on); }
    bool quiet() const;
    void setQuiet(bool on);
    QString naming() const { return json::nameOf(rules().naming); }
    void setNaming(const QString &name) { change("naming", name); }
    QString teaming() const { return json::nameOf(rules().teaming); }
    void setTeaming(const QString &name) { change("teaming", name); }
    int teams() const;
    void setTeams(int count) { change("teams", count); }
    int mostTeams() const;
    int ownTeam() const;
    void pickTeam(int team);
    bool paced() const;
    void setPaced(bool on);

    /// The other people in a team, or for -1 in none.
    Q_INVOKABLE parlour::RowList *placesIn(int team)
    {
        return &m_sides[size_t(std::clamp(team, -1, parlour::mostTeams - 1) + 1)];
    }
    Q_INVOKABLE static QString teamName(int team);
    Q_INVOKABLE static QString teamAvatar(int team);

signals:
    void changed();

private:
    const protocol::HouseRules &rules() const;
    void change(const QString &key, const QJsonValue &value);
    void follow();

    CurrentRoom &m_room;
    Preferences &m_preferences;
    /// Set in a room that was opened from here.
    std::optional<protocol::HouseRules> m_lastSeen;
    std::deque<Rows<PlaceRow>> m_sides;
};

} // namespace parlour
