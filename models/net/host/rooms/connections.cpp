#include "net/host/rooms/connections.h"

#include "net/protocol/wire.h"
#include "packs/tr.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace parlour::host {

Connections::Connections(const Roster &roster, Attendance &attendance, const Chat &chat,
                         const RoomMatch &match, Outbox &outbox, Clock &clock)
    : m_sources{roster, chat, match, outbox}
    , m_attendance(attendance)
    , m_clock(clock)
{}

void Connections::attach(Peer *peer, const protocol::Welcome &welcome, int lastLine, bool wasHere)
{
    const int member = welcome.member;
    hangUp(member, {"replaced", Tr::tr("You have joined this room from somewhere else.")});
    m_briefings.try_emplace(member, m_sources, peer, member, lastLine, wasHere);
    m_attendance.arrive(member);
    m_sources.outbox.post(peer, protocol::encode(welcome));

    connect(peer, &Peer::asked, this,
            [this, member](const protocol::Request &request) { emit asked(member, request); });
    connect(peer, &Peer::timed, this,
            [this, member](Millis delay) { m_attendance.setDelay(member, m_clock.spanOf(delay)); });
    connect(peer, &QObject::destroyed, this, [this, member] {
        m_briefings.erase(member);
        m_attendance.depart(member, m_clock.now());
        emit changed();
    });
    emit changed();
}

void Connections::hangUp(int member, const Refusal &why)
{
    const auto taken = m_briefings.extract(member);
    if (Peer *peer = taken ? taken.mapped().peer() : nullptr) {
        peer->disconnect(this);
        m_sources.outbox.postGoodbye(peer, why);
    }
}

void Connections::detach(int member, const Refusal &why)
{
    hangUp(member, why);
    m_attendance.forget(member);
    emit changed();
}

void Connections::detachAll(const Refusal &why)
{
    while (!m_briefings.empty())
        hangUp(m_briefings.begin()->first, why);
    m_attendance = {};
}

Answer Connections::answerFor(int member, std::optional<int> requestId)
{
    const QPointer<Peer> peer = m_briefings.at(member).peer();
    return [this, peer, requestId](const Objection &objection) {
        m_answers.append({peer, objection
                                    ? protocol::encode(protocol::Refused{requestId, *objection})
                                    : protocol::encode(protocol::Accepted{requestId})});
    };
}

void Connections::postViews()
{
    const std::optional<QList<Seat>> concerned = m_sources.match.seatsConcerned();
    const bool isLarge = m_sources.roster.members.size() > Roster::mostOfAGroup;
    QString forSpectators;
    for (auto &[member, briefing] : m_briefings) {
        if (briefing.hasMatch())
            briefing.postNewPlayers();
        if (!briefing.hasMatch())
            continue;
        const Viewer seat = briefing.seat();
        if (!concerned || (seat ? concerned->contains(*seat) : !isLarge))
            briefing.postView(forSpectators);
        else if (!seat)
            briefing.oweView();
    }
}

void Connections::postName(Seat seat)
{
    for (auto &[member, briefing] : m_briefings) {
        if (briefing.hasMatch())
            briefing.postPlayer(seat);
    }
}

// An answer follows all that its asker is owed.
void Connections::bringUpToDate(const std::optional<protocol::RoomView> &room)
{
    const std::optional<RoomNews> news(room);
    const bool onBeat = std::exchange(m_beatHasCome, false);
    QString forSpectators;
    for (auto &[member, briefing] : m_briefings) {
        if (news)
            briefing.postRoom(*news);
        briefing.postChat();
        briefing.postMatch();
        if (!briefing.isOwed())
            continue;
        const auto hasAsked = [peer = briefing.peer()](const auto &answer) {
            return answer.first == peer;
        };
        if (onBeat || std::ranges::any_of(std::as_const(m_answers), hasAsked))
            briefing.postOwed(forSpectators);
        else
            awaitBeat();
    }
    for (const auto &[peer, answer] : std::exchange(m_answers, {}))
        m_sources.outbox.post(peer, answer);
}

// It is in real time, whatever the host's clock. More people make for longer lists, and fewer.
void Connections::awaitBeat()
{
    if (std::exchange(m_awaitingBeat, true))
        return;
    QTimer::singleShot(std::max<Millis>(250ms, 3ms * qint64(m_briefings.size())), this, [this] {
        m_awaitingBeat = false;
        m_beatHasCome = true;
        emit beat();
    });
}

} // namespace parlour::host
