#include "games/chin/duel.h"

#include "games/chin/deal.h"
#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::chin {

namespace {

/// Every round that the faces in this order can make, easiest first.
QList<QList<int>> possibleRounds(const QList<Face> &faces, const QList<int> &order, int players)
{
    QMap<int, QList<int>> byDifficulty;
    for (const int face : order)
        byDifficulty[faces[face].difficulty].append(face);

    QList<QList<int>> rounds;
    for (const QList<int> &alike : std::as_const(byDifficulty)) {
        for (qsizetype first = 0; first + players <= alike.size(); first += players)
            rounds.append(alike.mid(first, players));
    }
    return rounds;
}

} // namespace

int roundsAllowed(const QList<Face> &faces, int players)
{
    return int(possibleRounds(faces, indexes(faces.size()), players).size());
}

Duel::Duel(const Setup &setup, PackPointer pack, const Options &options, Rng rng)
    : ChinRules(setup, std::move(pack), options)
    , m_rulesVersion(setup.rulesVersion)
    , m_totals(setup.seats.size(), 0ms)
{
    QList<int> order = indexes(m_pack->faces.size());
    rng.shuffle(order);

    // Stale faces are let in only as far as the rounds need them.
    const QList<int> staleness = stalenessOf(order.size(), setup.seen);
    QList<QList<int>> possible;
    for (int most = 0; most <= std::ranges::max(staleness) && possible.size() < options.rounds;
         ++most) {
        QList<int> fresh = order;
        fresh.removeIf([&](int face) { return staleness[face] > most; });
        possible = possibleRounds(m_pack->faces, fresh, players());
    }

    // Taken at even steps, the rounds get harder as they go.
    const qsizetype count = std::min<qsizetype>(options.rounds, possible.size());
    for (qsizetype round = 0; round < count; ++round) {
        for (const int face : possible[round * possible.size() / count])
            m_questions.append(Question{face});
    }
}

std::optional<Refusal> Duel::apply(Seat seat, const Move &move, Millis now)
{
    if (seat != turn())
        return Refusal{"not-your-turn", Tr::tr("It is not your turn.")};
    if (m_phase == Phase::Asking)
        return whileAsking(move, now);
    if (move.action != Action::Next)
        return notNow();

    if (m_phase == Phase::Ready) {
        ask(m_current);
        m_stopwatch.start(now);
    } else {
        passTurn();
    }
    return std::nullopt;
}

std::optional<Refusal> Duel::whileAsking(const Move &move, Millis now)
{
    if (move.action == Action::Guess) {
        if (auto refusal = guess(move))
            return refusal;
        if (question().revealed)
            endTurn(std::min<Millis>(m_stopwatch.read(now), DuelView::longestTurn), now);
    } else if (move.action == Action::Hint) {
        if (hintsOnOffer(Question::mostHints) == 0)
            return Refusal{"no-hint", Tr::tr("There are no more hints.")};
        if (!m_options.untimed
            && m_stopwatch.read(now) + DuelView::hintCost >= DuelView::longestTurn)
            return Refusal{"no-hint", Tr::tr("A hint would use up the rest of your turn.")};
        ++question().hintsTaken;
        m_stopwatch.banked += DuelView::hintCost;
    } else if (move.action == Action::GiveUp) {
        reveal(Feedback::GaveUp);
        endTurn(DuelView::unanswered, now);
    } else {
        return notNow();
    }
    return std::nullopt;
}

// Screens show tenths of a second, so nothing finer may decide who wins.
void Duel::endTurn(Millis counted, Millis now)
{
    m_stopwatch.stop(now);
    m_totals[turn()] += m_rulesVersion >= 2 ? counted - counted % 100ms : counted;
    m_over = m_current + 1 == m_questions.size();
}

// A turn that is skipped counts as one with no answer, and its chin stays unseen.
void Duel::passTurn()
{
    m_phase = Phase::Ready;
    m_stopwatch = {};
    while (!m_over) {
        ++m_current;
        if (!m_absent.contains(turn()))
            return;
        endTurn(DuelView::unanswered, {});
    }
}

void Duel::dismiss(Seat seat, Millis now)
{
    m_absent.append(seat);
    if (seat != turn())
        return;
    if (m_phase != Phase::Revealed)
        endTurn(DuelView::unanswered, now);
    passTurn();
}

std::optional<Millis> Duel::deadline() const
{
    if (!m_stopwatch.runningSince || m_options.untimed)
        return std::nullopt;
    return *m_stopwatch.runningSince + DuelView::longestTurn - m_stopwatch.banked;
}

void Duel::advance(Millis now)
{
    reveal(Feedback::TimeUp);
    endTurn(DuelView::unanswered, now);
}

QList<qint64> Duel::merits() const
{
    const int ended = m_current + (m_over || m_phase == Phase::Revealed ? 1 : 0);
    QList<qint64> saved;
    for (Seat seat = 0; seat < players(); ++seat) {
        const int turns = (ended + players() - 1 - seat) / players();
        saved.append((DuelView::unanswered * turns - m_totals[seat]).count());
    }
    return saved;
}

// The score is the seconds saved, against answering nothing.
std::optional<Result> Duel::result() const
{
    if (!m_over)
        return std::nullopt;

    const QList<qint64> saved = merits();
    const QList<Outcome> outcomes = outcomesByMerit(saved);

    Result result;
    for (Seat seat = 0; seat < players(); ++seat)
        result.append({outcomes[seat], int(saved[seat] / 1000), m_totals[seat]});
    return result;
}

View Duel::show(Viewer viewer) const
{
    View view = viewWith(Question::mostHints, viewer == turn());
    view.duel = DuelView{turn(), m_current / players() + 1, rounds(), m_totals};
    if (!m_options.untimed)
        view.duel->limit = DuelView::longestTurn;
    return view;
}

} // namespace parlour::chin
