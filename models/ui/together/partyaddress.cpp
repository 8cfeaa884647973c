#include "ui/together/partyaddress.h"

using namespace std::chrono_literals;

namespace parlour {

namespace {

/// Qt has no signal for a change of address.
constexpr Millis betweenLooks = 3s;
constexpr Millis timeToJoin = 60s;

} // namespace

PartyAddress::PartyAddress(CurrentRoom &room, Clock &clock)
    : m_room(room)
    , m_clock(clock)
{
    connect(&room, &CurrentRoom::entered, this, &PartyAddress::watch);
    connect(&room, &CurrentRoom::left, this, &PartyAddress::watch);
    connect(&room, &CurrentRoom::changed, this, &PartyAddress::noteGuests);
}

void PartyAddress::watch()
{
    m_watch = std::make_unique<QObject>();
    m_chosen.clear();
    m_others.clear();
    m_shownSince = m_clock.now();
    m_anyoneJoined = m_unvisited = false;
    emit changed();
    if (!m_room.hosting())
        return;
    noteGuests();
    look();
    lookAgainSoon();
}

void PartyAddress::lookAgainSoon()
{
    m_clock.after(betweenLooks, m_watch.get(), [this] {
        look();
        lookAgainSoon();
    });
}

void PartyAddress::look()
{
    QList<QUrl> addresses = m_room.party()->guestAddresses();
    std::ranges::stable_partition(addresses,
                                  [this](const QUrl &url) { return url.host() == m_chosen; });
    const QUrl shown = addresses.takeFirst();
    if (shown != m_room.shownHost())
        m_shownSince = m_clock.now();
    m_room.setShownHost(shown);

    QStringList others;
    for (const QUrl &url : std::as_const(addresses))
        others.append(url.host());
    const bool nobodyJoined = !m_anyoneJoined && shown != m_room.party()->ownAddress()
                           && m_clock.now() >= m_shownSince + timeToJoin;
    if (others == m_others && nobodyJoined == m_unvisited)
        return;
    m_others = others;
    m_unvisited = nobodyJoined;
    emit changed();
}

void PartyAddress::noteGuests()
{
    m_anyoneJoined = m_anyoneJoined || m_room.view().members.size() > 1;
    if (m_anyoneJoined && std::exchange(m_unvisited, false))
        emit changed();
}

void PartyAddress::use(const QString &address)
{
    m_chosen = address;
    if (m_room.hosting())
        look();
}

} // namespace parlour
