#include "games/memory/everyone.h"

#include "games/memory/scoring.h"
#include "games/rng.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::memory {

namespace {

constexpr Millis countdown = rounds::Pace().countdown;
constexpr int pointsForAllPairs = 1000;
/// The others get as long again as the first took, and at least this.
constexpr Millis shortestLastCall = 60s;

} // namespace

Everyone::Everyone(const Setup &setup, const Options &options, const Challenge &challenge,
                   PackPointer deck)
    : m_setup(setup)
    , m_options(options)
    , m_challenge(challenge)
    , m_deck(std::move(deck))
{
    m_setup.seats.resize(1);
    m_options.quickFlip = true;
    m_scoreboard.add({});
    for (const Seat seat : indexes(setup.seats.size()))
        admit(seat, 0ms);
}

void Everyone::admit(Seat seat, Millis)
{
    if (seat == Seat(m_players.size()))
        m_players.push_back({Memory(m_setup, m_options, m_challenge, m_deck, {}, seat)});
    m_players[size_t(seat)].present = true;
    m_scoreboard.grow(seat + 1);
    Attempts all = attempts();
    all.insert(seat, all.value(seat));
    m_scoreboard.replaceLast(all);
}

// Someone who leaves before they have found a pair does not weigh on their team.
void Everyone::dismiss(Seat seat, Millis)
{
    m_players[size_t(seat)].present = false;
    if (Attempts all = attempts(); m_players[size_t(seat)].pairs == 0 && all.remove(seat) > 0)
        m_scoreboard.replaceLast(all);
    endIfAllAreDone();
}

bool Everyone::awaits(Seat seat) const
{
    return m_phase == rounds::Phase::Asking && !hasFinished(seat);
}

QList<Seat> Everyone::finishers() const
{
    QList<Seat> seats = attempts().keys();
    seats.removeIf([this](Seat seat) { return !hasFinished(seat); });
    return seats;
}

std::optional<Refusal> Everyone::apply(Seat seat, const Move &move, Millis now)
{
    if (!awaits(seat))
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    Player &player = m_players[size_t(seat)];
    if (auto refusal = player.board.apply(0, move, now))
        return refusal;

    m_concerned = QList{seat};
    if (const int pairs = int(player.board.merits().first());
        std::exchange(player.pairs, pairs) < pairs)
        score(seat, now);
    return std::nullopt;
}

// A cleared board earns up to as much again: half of that in the par time.
void Everyone::score(Seat seat, Millis now)
{
    const int pairs = m_challenge.grid.pairs();
    const Millis par = parPerPair * pairs;
    const Millis taken = now - countdown;
    Attempts all = attempts();
    Attempt &own = all[seat];
    own.right = m_players[size_t(seat)].pairs == pairs;
    own.points = pointsForAllPairs * m_players[size_t(seat)].pairs / pairs
               + (own.right ? int(pointsForAllPairs * par / (par + taken)) : 0);
    m_scoreboard.replaceLast(all);

    *m_concerned += finishers();
    if (hasFinished(seat) && !m_lastCall && !m_options.paced) {
        m_lastCall = now;
        m_closesAt = now + std::max(taken, shortestLastCall);
        m_concerned.reset();
    }
    endIfAllAreDone();
}

void Everyone::endIfAllAreDone()
{
    const auto isDone = [this](Seat seat) {
        return !m_players[size_t(seat)].present || hasFinished(seat);
    };
    if (std::ranges::all_of(indexes(qsizetype(m_players.size())), isDone))
        m_phase = rounds::Phase::Revealed;
}

std::optional<Millis> Everyone::deadline() const
{
    if (m_phase == rounds::Phase::Ready)
        return countdown;
    Millis next = m_lastCall ? m_closesAt : Millis::max();
    for (const Player &player : m_players)
        next = std::min(next, player.board.deadline().value_or(next));
    return next == Millis::max() ? std::nullopt : std::optional(next);
}

void Everyone::advance(Millis now)
{
    m_concerned.reset();
    if (m_phase == rounds::Phase::Ready) {
        m_phase = rounds::Phase::Asking;
    } else if (m_lastCall && now == m_closesAt) {
        m_phase = rounds::Phase::Revealed;
    } else {
        const auto due = std::ranges::find_if(
            m_players, [now](const Player &player) { return player.board.deadline() == now; });
        due->board.advance(now);
        m_concerned = QList{Seat(due - m_players.begin())};
    }
}

QList<Cue> Everyone::cues() const
{
    if (m_phase != rounds::Phase::Asking)
        return {};
    const Cue finish{1, json::nameOf(m_phase), Cue::Action::Finish};
    return m_lastCall ? QList{Cue{1, finish.phase, Cue::Action::MoreTime}, finish} : QList{finish};
}

bool Everyone::follow(const Cue &cue, Millis)
{
    if (m_phase != rounds::Phase::Asking || cue.round != 1 || cue.phase != json::nameOf(m_phase))
        return false;
    if (cue.goesOn())
        m_phase = rounds::Phase::Revealed;
    else if (cue.action == Cue::Action::MoreTime && m_lastCall)
        m_closesAt += Cue::timeAdded;
    else
        return false;
    return true;
}

std::optional<MarkSheet> Everyone::markSheet() const
{
    MarkSheet sheet{.players = m_scoreboard.everybody()};
    for (Marked &line : sheet.players)
        line.text =
            QString("%1/%2").arg(m_players[size_t(line.seat)].pairs).arg(m_challenge.grid.pairs());
    return sheet;
}

std::optional<Result> Everyone::result() const
{
    return m_phase == rounds::Phase::Revealed ? std::optional(m_scoreboard.result()) : std::nullopt;
}

EveryoneView Everyone::standing(Viewer viewer) const
{
    EveryoneView view{
        m_phase, {.runningSince = m_lastCall.value_or(0ms)}, {}, m_challenge.grid.pairs()};
    if (m_phase == rounds::Phase::Ready)
        view.length = countdown;
    else if (m_lastCall)
        view.length = m_closesAt - *m_lastCall;
    if (m_phase == rounds::Phase::Ready || (viewer && awaits(*viewer)))
        return view;

    if (viewer)
        view.own = {.points = m_scoreboard.points(*viewer), .place = m_scoreboard.place(*viewer)};
    for (const rounds::Leader &leader : m_scoreboard.leaders())
        view.top.append({leader, m_players[size_t(leader.seat)].pairs});
    view.playing = int(attempts().size());
    view.finished = int(finishers().size());
    return view;
}

View Everyone::show(Viewer viewer) const
{
    View view = viewer ? m_players[size_t(*viewer)].board.show(0) : View();
    view.everyone = standing(viewer);
    return view;
}

} // namespace parlour::memory
