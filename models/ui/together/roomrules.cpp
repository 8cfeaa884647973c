#include "ui/together/roomrules.h"

#include "ui/settings/preferences.h"

namespace parlour {

RoomRules::RoomRules(CurrentRoom &room, Preferences &preferences)
    : m_room(room)
    , m_preferences(preferences)
{
    while (m_sides.size() <= parlour::mostTeams)
        m_sides.emplace_back(this);
    connect(&room, &CurrentRoom::changed, this, &RoomRules::follow);
    connect(&room, &CurrentRoom::left, this, [this] { m_lastSeen.reset(); });
    connect(&preferences, &Preferences::changed, this, &RoomRules::changed);
}

void RoomRules::applyRemembered()
{
    m_lastSeen = rules();
    const QJsonObject remembered =
        QJsonObject::fromVariantMap(m_preferences.recall("room/rules", {}).toMap());
    if (!remembered.isEmpty())
        m_room.ask({.type = protocol::Ask::Rules, .rules = remembered});
}

// They may have been changed from the remote control.
void RoomRules::follow()
{
    if (m_lastSeen && m_room.owner() && std::exchange(*m_lastSeen, rules()) != rules())
        m_preferences.remember("room/rules", json::write(rules()).toVariantMap());

    QMap<int, QList<PlaceRow>> sides;
    for (const protocol::Person &person : m_room.view().members) {
        if (!person.remote && person.id != m_room.self().id)
            sides[teams() > 0 && person.seat ? person.team.value_or(-1) : -1].append(
                {person, person.seat.value_or(-1)});
    }
    for (int team = -1; team < parlour::mostTeams; ++team)
        m_sides[size_t(team + 1)].assign(sides.value(team));
    emit changed();
}

const protocol::HouseRules &RoomRules::rules() const
{
    return m_room.view().rules;
}

void RoomRules::change(const QString &key, const QJsonValue &value)
{
    m_room.ask({.type = protocol::Ask::Rules, .rules = {{key, value}}});
}

bool RoomRules::quiet() const
{
    return m_room.quiet();
}

void RoomRules::setQuiet(bool on)
{
    m_room.ask({.type = protocol::Ask::Quiet, .on = on});
}

int RoomRules::teams() const
{
    return std::clamp(m_room.view().teams, 0, parlour::mostTeams);
}

int RoomRules::mostTeams() const
{
    return m_room.view().choice.mode().teams ? parlour::mostTeams : 0;
}

int RoomRules::ownTeam() const
{
    return teams() > 0 ? m_room.self().team.value_or(-1) : -1;
}

void RoomRules::pickTeam(int team)
{
    m_room.ask({.type = protocol::Ask::Team,
                .member = m_room.owner() ? std::optional(m_room.self().id) : std::nullopt,
                .team = team});
}

bool RoomRules::paced() const
{
    return m_preferences.recall("room/paced", true).toBool();
}

void RoomRules::setPaced(bool on)
{
    m_preferences.remember("room/paced", on);
}

QString RoomRules::teamName(int team)
{
    return parlour::teamName(team);
}

QString RoomRules::teamAvatar(int team)
{
    return parlour::teamAvatar(team);
}

} // namespace parlour
