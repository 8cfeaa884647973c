#include "games/knockout/knockout.h"

#include "games/rules.h"
#include "packs/tr.h"

namespace parlour::knockout {

using rounds::Phase;

Knockout::Knockout(const Setup &setup, const Options &options, MakeGame make)
    : m_options(options)
    , m_make(std::move(make))
    , m_judge(m_make(0))
    , m_rng(setup.seed, "knockout")
    , m_present(setup.seats.size(), true)
{}

std::optional<Millis> Knockout::phaseLength() const
{
    if (m_phase == Phase::Ready)
        return rounds::Pace().countdown;
    if (m_phase == Phase::Asking || m_options.paced)
        return std::nullopt;
    return *rounds::Pace().reveal + m_timeAdded;
}

void Knockout::enter(Phase phase, Millis now)
{
    m_phase = phase;
    m_phaseStart = now;
    m_timeAdded = {};
    m_concerned.reset();
}

void Knockout::beginRound(Millis now)
{
    if (m_phase == Phase::Ready) {
        QList<Seat> seats = indexes(m_present.size());
        seats.removeIf([this](Seat seat) { return !m_present[seat]; });
        m_rng.shuffle(seats);
        m_bracket = Bracket(seats);
    } else {
        ++m_round;
    }
    enter(Phase::Asking, now);
    m_bouts.clear();
    for (const int place : indexes(m_bracket.rounds()[m_round].size())) {
        if (!pairingAt(place).winner)
            beginBout(place, now);
    }
    m_concerned.reset();
}

void Knockout::beginBout(int place, Millis now)
{
    Bout &bout =
        m_bouts
            .try_emplace(place, m_make, std::chrono::seconds(m_options.seconds), m_rng.fork(), now)
            .first->second;
    if (const Pairing &pairing = pairingAt(place);
        !m_present[*pairing.first] || !m_present[*pairing.second])
        bout.concede(m_present[*pairing.second] ? 0 : 1);
    noteChangeIn(place, now);
}

void Knockout::noteChangeIn(int place, Millis now)
{
    const QList<Seat> seats{*pairingAt(place).first, *pairingAt(place).second};
    const std::optional<Bout::Verdict> &verdict = m_bouts.at(place).verdict();
    m_concerned = verdict || isFinal() ? std::nullopt : std::optional(seats);
    if (verdict)
        m_bracket.settle(m_round, place, seats[verdict->side], verdict->by);
    if (std::ranges::count(m_bracket.rounds()[m_round], Viewer(), &Pairing::winner) == 0)
        enter(Phase::Revealed, now);
}

bool Knockout::awaits(Seat seat) const
{
    const auto bout = m_bouts.find(placeOf(seat));
    return bout != m_bouts.end() && bout->second.awaits(sideOf(seat));
}

std::optional<Refusal> Knockout::play(Seat seat, const QJsonObject &move, Millis now)
{
    const auto bout = m_bouts.find(placeOf(seat));
    if (bout == m_bouts.end())
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    if (auto refusal = bout->second.play(sideOf(seat), move, now))
        return refusal;
    noteChangeIn(bout->first, now);
    return std::nullopt;
}

std::optional<Millis> Knockout::deadline() const
{
    if (const std::optional<Millis> length = phaseLength())
        return m_phaseStart + *length;
    Millis next = Millis::max();
    for (const auto &[place, bout] : m_bouts)
        next = std::min(next, bout.deadline().value_or(next));
    return next == Millis::max() ? std::nullopt : std::optional(next);
}

void Knockout::advance(Millis now)
{
    if (m_phase != Phase::Asking) {
        beginRound(now);
        return;
    }
    const auto due = std::ranges::find_if(
        m_bouts, [now](const auto &bout) { return bout.second.deadline() == now; });
    due->second.advance(now);
    noteChangeIn(due->first, now);
}

// While the first round lasts, a latecomer plays someone who had a bye.
void Knockout::admit(Seat seat, Millis now)
{
    m_present.resize(std::max<qsizetype>(m_present.size(), seat + 1));
    m_present[seat] = true;
    if (m_phase != Phase::Asking || m_round > 0 || placeOf(seat) >= 0)
        return;
    if (const int place = m_bracket.fillBye(seat); place >= 0)
        beginBout(place, now);
}

void Knockout::dismiss(Seat seat, Millis now)
{
    m_present[seat] = false;
    if (const auto bout = m_bouts.find(placeOf(seat));
        bout != m_bouts.end() && !bout->second.verdict()) {
        bout->second.concede(sideOf(seat));
        noteChangeIn(bout->first, now);
    }
}

QList<Cue> Knockout::cues() const
{
    const auto cue = [this](Cue::Action action) {
        return Cue{m_round + 1, json::nameOf(m_phase), action};
    };
    QList<Cue> all;
    if (m_phase == Phase::Asking || (m_phase == Phase::Revealed && phaseLength()))
        all.append(cue(Cue::Action::MoreTime));
    if (m_phase == Phase::Revealed)
        all.append(cue(Cue::Action::Next));
    return all;
}

bool Knockout::follow(const Cue &cue, Millis now)
{
    if (cue.round != m_round + 1 || cue.phase != json::nameOf(m_phase)
        || std::ranges::count(cues(), cue.action, &Cue::action) == 0)
        return false;
    if (cue.goesOn()) {
        beginRound(now);
        return true;
    }
    m_timeAdded += Cue::timeAdded;
    for (auto &[place, bout] : m_bouts)
        bout.addTime(Cue::timeAdded);
    return true;
}

std::optional<Result> Knockout::result() const
{
    if (!m_halted && m_present.contains(true) && !m_bracket.rounds().last().first().winner)
        return std::nullopt;
    QList<qint64> won;
    for (const Seat seat : indexes(m_present.size()))
        won.append(m_bracket.roundsWonBy(seat));
    Result result;
    for (const Outcome outcome : outcomesByMerit(won))
        result.append({outcome, int(won[result.size()])});
    return result;
}

Fate Knockout::fateOf(Seat seat) const
{
    if (m_bracket.placeOf(seat, 0) < 0)
        return Fate::Watching;
    const Pairing own = m_bracket.rounds()[m_round].value(placeOf(seat));
    if (own.winner == seat)
        return own.by == By::Bye ? Fate::Bye : Fate::Through;
    return own.has(seat) && !own.winner ? Fate::Playing : Fate::Out;
}

QJsonObject Knockout::view(Viewer viewer) const
{
    View view{
        m_phase,       m_round + 1,       m_bracket.roundCount(), {.runningSince = m_phaseStart},
        phaseLength(), m_bracket.rounds()};
    if (viewer) {
        view.bracket = view.bracket.last(std::min(view.rounds, View::roundsForPlayers));
        view.fate = fateOf(*viewer);
    }
    const int own = viewer ? placeOf(*viewer) : -1;
    if (const auto bout = m_bouts.find(isFinal() ? 0 : own); bout != m_bouts.end()) {
        view.bout = bout->second.view(own < 0 ? Viewer() : sideOf(*viewer));
        view.bout->pairing = pairingAt(bout->first);
    }
    return json::write(view);
}

} // namespace parlour::knockout
