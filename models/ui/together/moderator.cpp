#include "ui/together/moderator.h"

#include "ui/together/currentroom.h"

namespace parlour {

using protocol::Ask;

Moderator::Moderator(CurrentRoom &room)
    : m_room(room)
{
    connect(&room, &CurrentRoom::changed, this, &Moderator::follow);
}

void Moderator::follow()
{
    const protocol::RoomView &view = m_room.view();
    m_toApprove.assign(m_room.owner() && view.desk ? view.desk->toApprove
                                                   : QList<protocol::TypedName>());
    if (!m_room.owner() || name().isEmpty())
        m_member = 0;
    const auto found = std::ranges::find(view.members, true, &protocol::Person::remote);
    const int remote = found == view.members.end() || !m_room.active() ? 0 : found->id;
    if (std::exchange(m_remote, remote) != remote && remote != 0)
        emit paired();
    emit changed();
}

void Moderator::setMember(int member)
{
    m_member = member;
    emit changed();
}

protocol::Person Moderator::person() const
{
    const QList<protocol::Person> &members = m_room.view().members;
    if (const auto found = std::ranges::find(members, m_member, &protocol::Person::id);
        found != members.end())
        return *found;
    const QList<Player> players =
        m_room.active() && m_member != 0 ? m_room.client()->match().players : QList<Player>();
    const auto played = std::ranges::find(players, m_member, &Player::member);
    return {m_member, played == players.end() ? QString() : played->name};
}

QString Moderator::name() const
{
    return person().name;
}

bool Moderator::governs(int member) const
{
    return m_room.owner() && member != 0 && member != m_room.self().id;
}

QString Moderator::remoteLink() const
{
    const QString key = m_room.view().desk.value_or(protocol::HostDesk()).remoteKey;
    return key.isEmpty() ? key : m_room.link() + "#remote=" + key;
}

QString Moderator::remoteCode() const
{
    return remoteLink().isEmpty() ? QString() : qrCodeUrl(remoteLink());
}

bool Moderator::hasRemote() const
{
    return m_remote != 0;
}

void Moderator::ask(protocol::Request request)
{
    request.member = m_member;
    m_room.ask(request);
}

void Moderator::approve(int member, bool approved)
{
    m_room.ask({.type = Ask::Approve, .member = member, .on = approved});
}

void Moderator::clearChat()
{
    m_room.ask({.type = Ask::Clear});
}

void Moderator::offerRemote(bool offered)
{
    m_room.ask({.type = Ask::Remote, .on = offered});
}

} // namespace parlour
