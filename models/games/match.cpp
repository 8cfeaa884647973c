#include "games/match.h"

#include "packs/tr.h"
#include "packs/translation.h"

namespace parlour {

namespace {

bool isTeam(std::optional<int> team)
{
    return team && *team >= 0 && *team < mostTeams;
}

std::optional<Error> checkSetup(const GameKind &kind, const Setup &setup, const PackPointer &pack)
{
    if (setup.rulesVersion < 1 || setup.rulesVersion > kind.rulesVersion)
        return Error{Tr::tr("This game was started with a newer Parlour. Update to open it.")};

    const GameMode &mode = modeOf(setup);
    int most = mode.seatsInAll();
    for (const GameMode &other : kind.modes)
        most = std::max(most, other.dropIn ? 0 : other.mostSeats);
    if (setup.seats.size() < kind.fewestSeats() || setup.seats.size() > most)
        return Error{Tr::tr("This game takes %1 to %2 players.").arg(kind.fewestSeats()).arg(most)};
    for (const SeatSetup &seat : setup.seats) {
        if (!seat.bot.isEmpty() && !kind.bots().contains(seat.bot))
            return Error{Tr::tr("This game has no bot called “%1”.").arg(seat.bot)};
        if (!seat.bot.isEmpty() && mode.bots.isEmpty())
            return Error{Tr::tr("This game has no bots.")};
        if (seat.team && !(mode.teams && isTeam(seat.team)))
            return Error{Tr::tr("There is no such team.")};
    }
    if (kind.hasPacks() && (!pack || !kind.takes(pack->kind) || pack->itemCount() == 0)) {
        return Error{Tr::tr("This game needs a pack of the kind “%1” that is not empty.")
                         .arg(json::nameOf(kind.packKinds.first()))};
    }
    return std::nullopt;
}

} // namespace

Match::Match(Setup setup, std::unique_ptr<Game> game)
    : m_setup(std::move(setup))
    , m_game(std::move(game))
    , m_moves(m_setup.seats.size())
    , m_wholeRoom(modeOf(m_setup).dropIn ? dynamic_cast<WholeRoom *>(m_game.get()) : nullptr)
{
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (const std::optional<int> team = m_setup.seats[seat].team)
            m_teams.insert(seat, *team);
    }
}

Expected<Match> Match::start(const Setup &setup, const PackPointer &pack)
{
    const GameKind *kind = findGame(setup.game);
    if (!kind)
        return Error{Tr::tr("There is no game called “%1”.").arg(setup.game)};
    if (const auto problem = checkSetup(*kind, setup, pack))
        return *problem;

    auto game = kind->create(setup, translated(pack, setup.language));
    if (!game)
        return game.error();
    return Match(setup, std::move(*game));
}

Expected<Match> Match::replay(const Setup &setup, const PackPointer &pack, const QList<Entry> &log,
                              const Observer &observer)
{
    Expected<Match> match = start(setup, pack);
    if (match && observer)
        observer(*match);

    for (qsizetype i = 0; match && i < log.size(); ++i) {
        if (const auto refusal = match->apply(log[i])) {
            return Error{Tr::tr("This saved game is damaged at step %1. %2")
                             .arg(QString::number(i + 1), refusal->message)};
        }
        if (observer)
            observer(*match);
    }
    return match;
}

std::optional<Refusal> Match::play(Seat seat, int sequence, const QJsonObject &sent, Millis now,
                                   std::optional<Millis> delay)
{
    if (sequence < movesBy(seat))
        return Refusal{"repeated", Tr::tr("That move has already been played.")};
    if (sequence > movesBy(seat))
        return Refusal{"out-of-order", Tr::tr("An earlier move is missing.")};

    const Expected<QJsonObject> move = m_game->judge(sent);
    if (!move)
        return Refusal{"malformed", move.error().message};
    return apply({.time = now, .seat = seat, .move = *move, .delay = delay});
}

bool Match::tick(Millis now)
{
    const std::optional<Millis> due = deadline();
    return due && *due <= now && !apply({EntryKind::Tick, *due});
}

std::optional<Refusal> Match::apply(const Entry &entry)
{
    if (auto refusal = checkAllowed(entry))
        return refusal;
    if (auto refusal = checkTime(entry))
        return refusal;

    switch (entry.kind) {
    case EntryKind::Move:
        if (m_wholeRoom)
            m_wholeRoom->allowFor(entry.delay.value_or(Millis(0)));
        if (auto refusal = m_game->play(*entry.seat, entry.move, entry.time))
            return refusal;
        ++m_moves[*entry.seat];
        break;
    case EntryKind::Tick:
        m_game->advance(entry.time);
        break;
    case EntryKind::Next:
        if (const Expected<Cue> cue = json::read<Cue>(entry.move);
            !cue || !m_wholeRoom || !m_wholeRoom->follow(*cue, entry.time))
            return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
        break;
    case EntryKind::Pause:
    case EntryKind::Resume:
        m_paused = entry.kind == EntryKind::Pause;
        break;
    case EntryKind::Forfeit:
        takeOut(*entry.seat, entry.time);
        break;
    case EntryKind::Join:
        join(entry);
        break;
    case EntryKind::Team:
        m_teams.insert(*entry.seat, *entry.team);
        break;
    case EntryKind::Strike:
        strike(*entry.seat, entry.time);
        break;
    case EntryKind::Stop:
        stop(entry.time);
        break;
    }
    m_teamStandings.reset();
    m_paused = m_paused && !result();
    m_log.append(entry);
    return std::nullopt;
}

std::optional<Refusal> Match::checkAllowed(const Entry &entry) const
{
    if (result())
        return Refusal{"over", Tr::tr("The game is over.")};

    if (!fitsSeats(entry))
        return Refusal{"no-such-seat", Tr::tr("There is no such seat.")};

    if (m_paused && QList{EntryKind::Move, EntryKind::Tick, EntryKind::Pause}.contains(entry.kind))
        return Refusal{"paused", Tr::tr("The game is paused.")};
    if (!m_paused && entry.kind == EntryKind::Resume)
        return Refusal{"not-paused", Tr::tr("The game is not paused.")};
    return std::nullopt;
}

bool Match::fitsSeats(const Entry &entry) const
{
    const Seat seat = entry.seat.value_or(-1);
    const bool exists = seat >= 0 && seat < seatCount() && !m_struck.contains(seat);
    const bool hasTeam = !m_teams.isEmpty() && isTeam(entry.team);
    switch (entry.kind) {
    case EntryKind::Move:
    case EntryKind::Forfeit:
        return exists && !isOut(seat);
    case EntryKind::Join:
        return mayJoin(seat) && (hasTeam || !entry.team);
    case EntryKind::Team:
        return exists && hasTeam;
    case EntryKind::Strike:
        return exists && isDropIn();
    default:
        return true;
    }
}

bool Match::mayJoin(Seat seat) const
{
    if (seat < seatCount())
        return isOut(seat) && !m_struck.contains(seat);
    return isDropIn() && seat == seatCount() && seat < modeOf(m_setup).seatsInAll();
}

void Match::join(const Entry &entry)
{
    if (!m_out.removeOne(*entry.seat))
        m_moves.append(0);
    if (entry.team)
        m_teams.insert(*entry.seat, *entry.team);
    m_game->admit(*entry.seat, entry.time);
}

bool Match::awaits(Seat seat) const
{
    return !isOut(seat) && m_game->awaits(seat);
}

// Bots do not play on by themselves.
bool Match::playsOnWithout(Seat seat) const
{
    if (isDropIn())
        return true;
    if (!m_game->playsOnWithout())
        return false;
    QList<Seat> rest = indexes(seatCount());
    rest.removeIf([this, seat](Seat other) { return other == seat || isOut(other); });
    const auto isPerson = [this](Seat other) { return m_setup.seats[other].bot.isEmpty(); };
    return rest.size() >= 2 && std::ranges::any_of(rest, isPerson);
}

void Match::takeOut(Seat seat, Millis now)
{
    const bool playsOn = playsOnWithout(seat);
    m_out.append(seat);
    if (playsOn)
        m_game->dismiss(seat, now);
    else
        m_cutShort = resultByForfeit();
}

void Match::strike(Seat seat, Millis now)
{
    if (!isOut(seat))
        takeOut(seat, now);
    m_struck.append(seat);
    m_teams.remove(seat);
    m_wholeRoom->strike(seat);
}

void Match::stop(Millis now)
{
    if (!isDropIn()) {
        m_cutShort = Result(seatCount(), {Outcome::Abandoned});
        return;
    }
    if (m_wholeRoom->halt())
        return;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (!isOut(seat))
            m_game->dismiss(seat, now);
    }
}

// Whoever is left wins. If several are, none has beaten the others.
Result Match::resultByForfeit() const
{
    const Outcome forStaying = seatCount() - m_out.size() == 1 ? Outcome::Won : Outcome::Drawn;
    Result result;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        const Outcome outcome = isOut(seat) ? Outcome::Lost : forStaying;
        result.append({outcome, m_game->scoreByForfeit(outcome)});
    }
    return result;
}

std::optional<Refusal> Match::checkTime(const Entry &entry) const
{
    const std::optional<Millis> due = deadline();
    const bool fitsDeadline =
        entry.kind == EntryKind::Tick ? due == entry.time : !due || entry.time < *due;
    const bool clockHeld = !m_paused || entry.time == time();
    if (entry.time < time() || !fitsDeadline || !clockHeld)
        return Refusal{"bad-time", Tr::tr("That does not fit the game’s clock.")};
    return std::nullopt;
}

std::optional<Millis> Match::deadline() const
{
    return m_paused || result() ? std::nullopt : m_game->deadline();
}

std::optional<Result> Match::result() const
{
    std::optional<Result> result = m_cutShort ? m_cutShort : m_game->result();
    if (!result)
        return result;
    for (const Seat seat : m_struck)
        (*result)[seat] = {Outcome::Lost};
    return m_teams.isEmpty() ? *result : byTeams(*result, m_teams, teamStandings());
}

const QList<TeamStanding> &Match::teamStandings() const
{
    if (!m_teamStandings)
        m_teamStandings = m_teams.isEmpty()
                            ? QList<TeamStanding>()
                            : parlour::teamStandings(m_teams, m_wholeRoom->playedRounds());
    return *m_teamStandings;
}

MatchEnding Match::endingWith(const Result &result) const
{
    MatchEnding ending{.decision = decisionOf(result),
                       .winners = winnersOf(result),
                       .podium = podiumOf(result, m_game->merits())};
    if (!m_teams.isEmpty())
        ending = byTeams(ending, teamStandings());
    if (m_wholeRoom && m_wholeRoom->isCooperative())
        ending = {.decision = result.first().outcome == Outcome::Abandoned ? Decision::None
                                                                           : Decision::Together};

    const Entry last = m_log.value(m_log.size() - 1);
    if (last.kind == EntryKind::Stop) {
        ending.cause = last.cause.value_or(Cause::Stopped);
    } else if (m_cutShort) {
        ending.cause = last.cause.value_or(Cause::Left);
        ending.seat = last.seat;
    } else if (m_out.size() == seatCount()) {
        ending.cause = Cause::Deserted;
    }
    return ending;
}

MatchView Match::view(Viewer viewer) const
{
    MatchView view = viewAroundGame(viewer);
    view.game = m_game->view(viewer);
    return view;
}

MatchView Match::viewAroundGame(Viewer viewer) const
{
    MatchView view{int(m_log.size()), time(), m_paused, result()};
    if (view.result)
        view.ending = endingWith(*view.result);
    view.out = m_out;
    view.teams = teamStandings();
    if (viewer && m_teams.contains(*viewer))
        view.team = m_teams[*viewer];
    return view;
}

} // namespace parlour
