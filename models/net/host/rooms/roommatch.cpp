#include "net/host/rooms/roommatch.h"

#include "net/host/monitor.h"
#include "net/host/rooms/updates.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

/// What a player types in a game is for nobody else but the host.
QJsonObject withTextHidden(QJsonObject move, const GameKind &kind)
{
    for (const TypedText &typed : kind.typed)
        move.insert(typed.shownKey, QString("…"));
    return move;
}

void announceEnd(Chat &chat, const MatchEnding &ending, const MatchHeader &header)
{
    constexpr int mostNamed = 4;
    constexpr std::array events{Event::Won, Event::Shared, Event::Drawn, Event::Lost, Event::Ended};
    QStringList names;
    for (const Seat seat : ending.winners)
        names.append(header.players[seat].name.isEmpty() ? Tr::tr("The bot")
                                                         : header.players[seat].name);

    if (ending.cause == Cause::Stopped)
        chat.announce(Event::Stopped);
    if (ending.teams.size() == 1)
        chat.announce(Event::TeamWon, QString::number(ending.teams.first()));
    else if (!ending.teams.isEmpty())
        chat.announce(Event::TeamsLevel);
    else if (names.size() > mostNamed)
        chat.announce(Event::ManyWon, QString::number(names.size()));
    else if (ending.cause != Cause::Stopped || ending.decision != Decision::None)
        chat.announce(events[size_t(ending.decision)], names.join(", "));
}

} // namespace

RoomMatch::RoomMatch(Roster &roster, const Attendance &attendance, Chat &chat, const Limits &limits,
                     Clock &clock)
    : m_roster(roster)
    , m_attendance(attendance)
    , m_chat(chat)
    , m_clock(clock)
    , m_turns(limits)
{}

// A player whom the roster does not know has deleted their account.
void RoomMatch::resume(const SavedMatch &saved)
{
    m_playersStored = saved.header.players.size();
    adopt(saved);
    for (const int id : std::as_const(m_roster.players)) {
        if (id != 0 && !m_roster.findAnyone(id))
            withdraw(id, Cause::Left);
    }
}

void RoomMatch::begin(const MatchHeader &header, const QList<int> &players)
{
    m_roster.players = players;
    for (Member &member : m_roster.members)
        member.sittingOut = false;
    m_playersStored = 0;
    monitor::noteMatchBegan(header.setup.game, players.size());
    adopt({header});
}

void RoomMatch::discard()
{
    m_referee.reset();
    m_turns.clear();
}

void RoomMatch::adopt(const SavedMatch &saved)
{
    discard();
    Expected<std::unique_ptr<Referee>> referee = Referee::create(saved, m_clock);
    if (!referee) {
        monitor::noteDamage("match", referee.error());
        return;
    }

    m_referee = std::move(*referee);
    m_entriesStored = int(saved.log.size());
    m_over = match().result().has_value();
    connect(m_referee.get(), &Referee::advanced, this, &RoomMatch::follow);
    retime();
    m_referee->start();
}

void RoomMatch::follow()
{
    m_over = match().result().has_value();
    retime();
    if (m_over) {
        m_turns.clear();
        conclude();
    }
    emit advanced();
}

void RoomMatch::conclude()
{
    ++m_roster.matchesPlayed;
    for (Member &member : m_roster.members)
        member.ready = member.ready && !seatOf(member.id);

    const MatchEnding ending = *match().viewAroundGame({}).ending;
    monitor::noteMatchEnded(header().setup.game, ending.cause);
    for (const Seat seat : ending.winners) {
        if (Member *winner = m_roster.findAnyone(m_roster.players.value(seat)))
            ++winner->wins;
    }
    announceEnd(m_chat, ending, header());
}

Viewer RoomMatch::seatOf(int member) const
{
    const qsizetype seat = exists() ? m_roster.players.indexOf(member) : -1;
    return seat < 0 ? std::nullopt : Viewer(Seat(seat));
}

protocol::Update RoomMatch::updateFor(Viewer viewer, Role role) const
{
    protocol::Update update = updateOf(*m_referee, viewer, role);
    if (match().isDropIn())
        return update;
    for (auto due = m_turns.due().begin(); due != m_turns.due().end(); ++due) {
        update.awaited.append({due.key(), due->at - m_clock.now(), due->cause == Cause::Away,
                               match().playsOnWithout(due.key())});
    }
    return update;
}

Objection RoomMatch::checkMatchOf(const protocol::Request &request) const
{
    if (!exists() || request.match != header().id)
        return Refusal{"stale", Tr::tr("That move is for another match.")};
    return std::nullopt;
}

Objection RoomMatch::play(const Member &member, const protocol::Request &request)
{
    const Viewer seat = seatOf(member.id);
    if (Objection stale = checkMatchOf(request))
        return stale;
    if (!seat)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (request.seat.value_or(*seat) != *seat)
        return Refusal{"not-your-seat", Tr::tr("That is not your seat.")};
    if (!request.sequence)
        return Refusal{"malformed", Tr::tr("sequence is missing.")};
    return m_referee->play(*seat, *request.sequence,
                           withTextHidden(request.move, *findGame(header().setup.game)),
                           match().isDropIn() ? m_attendance.delayOf(member.id) : std::nullopt);
}

Objection RoomMatch::followCue(const protocol::Request &request)
{
    const Objection stale = checkMatchOf(request);
    return stale ? stale : m_referee->follow(request.move);
}

Objection RoomMatch::setPaused(bool paused)
{
    if (!isPlaying())
        return Refusal{"over", Tr::tr("The game is over.")};
    m_referee->setPaused(paused);
    return std::nullopt;
}

std::optional<QList<Seat>> RoomMatch::seatsConcerned() const
{
    const Entry last = match().log().value(match().log().size() - 1, {EntryKind::Stop});
    if (last.kind == EntryKind::Join && match().isDropIn()
        && m_roster.members.size() > Roster::mostOfAGroup)
        return QList{*last.seat};
    const bool played = last.kind == EntryKind::Move || last.kind == EntryKind::Tick;
    return played && !m_over ? match().game().concernedBy(last.seat) : std::nullopt;
}

void RoomMatch::rename(int member, const QString &name)
{
    m_namesToStore.insert(member, name);
    if (const Viewer seat = seatOf(member)) {
        m_referee->rename(*seat, name);
        emit renamed(*seat);
    }
}

void RoomMatch::strike(int member)
{
    rename(member, {});
    if (involves(member) && match().isDropIn())
        m_referee->strike(*seatOf(member));
}

void RoomMatch::followTeams()
{
    if (!isPlaying() || match().teams().isEmpty())
        return;
    for (const Member &member : QList<Member>(m_roster.members)) {
        if (const Viewer seat = seatOf(member.id);
            seat && member.team && match().teams().value(*seat, -1) != member.team)
            m_referee->setTeam(*seat, *member.team);
    }
}

void RoomMatch::withdraw(int member, Cause cause)
{
    if (involves(member))
        m_referee->forfeit(*seatOf(member), cause);
}

void RoomMatch::stop(Cause cause)
{
    if (isPlaying())
        m_referee->stop(cause);
}

bool RoomMatch::admitPlayers()
{
    bool admitted = false;
    for (const Member &member : QList<Member>(m_roster.members)) {
        const bool wantsIn = isPlaying() && m_attendance.isHere(member.id)
                          && (match().isDropIn() ? member.seat.has_value() : !member.sittingOut);
        const Seat seat = seatOf(member.id).value_or(m_roster.players.size());
        if (!wantsIn || !match().mayJoin(seat))
            continue;

        const bool isNew = !seatOf(member.id);
        if (isNew)
            m_roster.players.append(member.id);
        if (m_referee->admit(seat, {member.profileId, member.name, member.avatar, member.id},
                             match().teams().isEmpty() ? std::nullopt : member.team))
            admitted = true;
        else if (isNew)
            m_roster.players.removeLast();
    }
    return admitted;
}

bool RoomMatch::retime()
{
    if (!isPlaying())
        return false;
    QList<TurnClock::Occupant> occupants;
    occupants.reserve(match().seatCount());
    for (const int id : m_roster.players.mid(0, match().seatCount()))
        occupants.append({id != 0, m_attendance.awaySince(id)});

    const auto waitsForSeat = [this](const Member &member) {
        return (member.waiting || member.seat) && !seatOf(member.id)
            && m_attendance.isHere(member.id);
    };
    const bool strangerWaits = m_roster.isPublic && !match().isDropIn()
                            && std::ranges::any_of(std::as_const(m_roster.members), waitsForSeat);
    return m_turns.follow(match(), occupants, strangerWaits, m_clock.now()) && !match().isDropIn();
}

Millis RoomMatch::dueTimeOf(int member) const
{
    return m_turns.due().value(seatOf(member).value_or(-1), {Millis::max()}).at;
}

Millis RoomMatch::deadline() const
{
    const QMap<Seat, TurnClock::Due> &due = m_turns.due();
    return due.isEmpty() ? Millis::max() : std::ranges::min(due, {}, &TurnClock::Due::at).at;
}

std::optional<RoomMatch::Overdue> RoomMatch::overdue(Millis now) const
{
    const QMap<Seat, TurnClock::Due> &due = m_turns.due();
    const auto first = std::ranges::min_element(due, {}, &TurnClock::Due::at);
    if (first == due.end() || now < first->at)
        return std::nullopt;
    return Overdue{m_roster.players.value(first.key()), first->cause};
}

bool RoomMatch::hasChanges() const
{
    return exists()
        && (m_playersStored < header().players.size() || m_entriesStored < match().log().size());
}

void RoomMatch::takeChanges(RoomChanges &changes)
{
    changes.names = std::exchange(m_namesToStore, {});
    if (!exists())
        return;
    changes.matchId = header().id;
    if (std::exchange(m_playersStored, header().players.size()) < header().players.size())
        changes.header = header();
    for (; m_entriesStored < match().log().size(); ++m_entriesStored)
        changes.entries.insert(m_entriesStored + 1, match().log()[m_entriesStored]);
    if (m_over && !changes.entries.isEmpty())
        changes.result = match().result();
}

} // namespace parlour::host
