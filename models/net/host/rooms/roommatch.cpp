#include "net/host/rooms/roommatch.h"

#include "net/host/monitor.h"
#include "net/host/wordfilter.h"
#include "packs/tr.h"

namespace parlour::host {

namespace {

/// Others may get to read what a player types in a game, so it is held to the chat's rules. It is
/// judged as typed, or some names could never be guessed.
QJsonObject withShownText(QJsonObject move, const GameKind &kind, bool muted, bool filtered)
{
    for (const TypedText &typed : kind.typed) {
        move.remove(typed.shownKey);
        const QString text = move.value(typed.key).toString();
        const Expected<QString> line = Chat::checked(text);
        const QString shown = muted || !line ? QString("…") : filtered ? masked(*line) : *line;
        if (!text.isEmpty() && shown != text)
            move.insert(typed.shownKey, shown);
    }
    return move;
}

Event eventFor(const MatchEnding &ending)
{
    constexpr std::array events{Event::Won, Event::Shared, Event::Drawn, Event::Lost};
    return events[size_t(ending.decision)];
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

    const MatchEnding ending = *match().view({}).ending;
    monitor::noteMatchEnded(header().setup.game, ending.cause);
    QStringList names;
    for (const Seat seat : ending.winners) {
        const QString name = header().players[seat].name;
        names.append(name.isEmpty() ? Tr::tr("The bot") : name);
        if (Member *winner = m_roster.findAnyone(m_roster.players.value(seat)))
            ++winner->wins;
    }
    if (ending.cause == Cause::Stopped)
        m_chat.announce(Event::Stopped);
    if (ending.cause != Cause::Stopped || ending.decision != Decision::None)
        m_chat.announce(eventFor(ending), names.join(", "));
}

Viewer RoomMatch::seatOf(int member) const
{
    const qsizetype seat = exists() ? m_roster.players.indexOf(member) : -1;
    return seat < 0 ? std::nullopt : Viewer(Seat(seat));
}

protocol::Update RoomMatch::updateFor(Viewer viewer) const
{
    protocol::Update update{match().view(viewer), m_referee->now()};
    if (viewer) {
        update.sequence = match().movesBy(*viewer);
        update.yourMove = !m_over && match().awaits(*viewer);
        update.leavingEndsIt =
            !m_over && !match().isOut(*viewer) && !match().playsOnWithout(*viewer);
    }
    if (match().isDropIn())
        return update;
    for (auto due = m_turns.due().begin(); due != m_turns.due().end(); ++due) {
        update.awaited.append({due.key(), due->at - m_clock.now(), due->cause == Cause::Away,
                               match().playsOnWithout(due.key())});
    }
    return update;
}

Verdict RoomMatch::play(const Member &member, const protocol::Request &request)
{
    const Viewer seat = seatOf(member.id);
    if (!exists() || request.match != header().id)
        return Refusal{"stale", Tr::tr("That move is for another match.")};
    if (!seat)
        return Refusal{"watching", Tr::tr("You are watching this game.")};
    if (request.seat.value_or(*seat) != *seat)
        return Refusal{"not-your-seat", Tr::tr("That is not your seat.")};
    if (!request.sequence)
        return Refusal{"malformed", Tr::tr("sequence is missing.")};
    return m_referee->play(*seat, *request.sequence,
                           withShownText(request.move, *findGame(header().setup.game), member.muted,
                                         m_roster.filtered));
}

Verdict RoomMatch::goOn(const protocol::Request &request)
{
    if (!exists() || request.match != header().id)
        return Refusal{"stale", Tr::tr("That move is for another match.")};
    return m_referee->goOn(request.move);
}

Viewer RoomMatch::onlySeatConcerned() const
{
    const QList<Entry> &log = match().log();
    const bool isPrivate =
        !log.isEmpty() && log.last().kind == EntryKind::Move && match().game().moveWasPrivate();
    return isPrivate ? log.last().seat : std::nullopt;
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
        if (isNew) {
            emit growing();
            m_roster.players.append(member.id);
        }
        if (m_referee->admit(seat, {member.profileId, member.name, member.avatar}))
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
    for (const int id : m_roster.players.mid(0, match().seatCount()))
        occupants.append({id != 0, m_attendance.awaySince(id)});

    const auto waitsForSeat = [this](const Member &member) {
        return (member.waiting || member.seat) && !seatOf(member.id)
            && m_attendance.isHere(member.id);
    };
    const bool strangerWaits =
        m_roster.isPublic && std::ranges::any_of(std::as_const(m_roster.members), waitsForSeat);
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
