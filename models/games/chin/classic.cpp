#include "games/chin/classic.h"

#include "packs/tr.h"

namespace parlour::chin {

Classic::Classic(const Setup &setup, PackPointer pack, const Options &options, Rng rng)
    : ChinRules(setup, std::move(pack), options)
    , m_rng(std::move(rng))
    , m_queue(indexes(m_pack->faces.size()))
    , m_misses(m_pack->faces.size())
{
    dealAll(setup, ClassicView::rightToWin, m_rng);
    askNext(Millis(0));
}

void Classic::askNext(Millis now)
{
    ask(m_queue.takeFirst());
    m_stopwatch.start(now);
    if (m_options.multipleChoice && question().choices.isEmpty())
        question().choices = chooseNames(m_rng);
}

std::optional<Refusal> Classic::apply(Seat, const Move &move, Millis now)
{
    if (move.action == Action::Finish) {
        if (!m_winningTime)
            return notNow();
        m_stopwatch.stop(now);
        m_ending = Ending::Won;
        return std::nullopt;
    }
    return m_phase == Phase::Asking ? whileAsking(move, now) : whileResting(move.action, now);
}

std::optional<Refusal> Classic::whileAsking(const Move &move, Millis now)
{
    if (move.action == Action::Guess) {
        if (auto refusal = guess(move))
            return refusal;
        settleGuess(now);
    } else if (move.action == Action::Hint) {
        if (hintsOnOffer(hintsUnlocked()) == 0)
            return Refusal{"no-hint", Tr::tr("There are no more hints for now.")};
        ++question().hintsTaken;
    } else if (move.action == Action::Pass && canPass()) {
        pass(now);
    } else if (move.action == Action::Clue && canTakeClue()) {
        --m_passes;
        question().clued = true;
    } else if (move.action == Action::GiveUp && !canPass()) {
        ++m_wrong;
        reveal(Feedback::GaveUp);
        closeQuestion(now);
    } else {
        return notNow();
    }
    return std::nullopt;
}

std::optional<Refusal> Classic::whileResting(Action action, Millis now)
{
    if (action != Action::Next)
        return notNow();

    if (std::exchange(m_sealDue, false))
        m_phase = Phase::Seal;
    else
        askNext(now);
    return std::nullopt;
}

void Classic::settleGuess(Millis now)
{
    if (question().revealed) {
        const int milestonesBefore = milestones();
        ++m_right;
        m_passes += milestones() - milestonesBefore;
        closeQuestion(now);
    } else if (question().feedback != Feedback::Spelling) {
        ++m_misses[m_current].made;
        ++m_misses[m_current].standing;
        if (++m_wrong == ClassicView::wrongToLose) {
            reveal(question().feedback);
            closeQuestion(now);
        }
    }
}

void Classic::pass(Millis now)
{
    --m_passes;
    if (m_misses[m_current].standing > 0) {
        --m_misses[m_current].standing;
        --m_wrong;
    }
    m_queue.append(m_current);
    askNext(now);
}

// The clock stops while a whole face is on show: reading about them is free.
void Classic::closeQuestion(Millis now)
{
    m_stopwatch.stop(now);

    const bool out = m_wrong == ClassicView::wrongToLose;
    const bool gotThrough = !out && m_queue.isEmpty() && m_right > 0;
    if (!m_winningTime && (m_right == ClassicView::rightToWin || gotThrough)) {
        m_winningTime = m_stopwatch.banked;
        m_sealDue = true;
    }

    if (gotThrough)
        m_ending = Ending::WholePack;
    else if (out || m_queue.isEmpty())
        m_ending = Ending::Out;
}

bool Classic::canPass() const
{
    return m_phase == Phase::Asking && m_passes > 0 && !m_queue.isEmpty();
}

bool Classic::canTakeClue() const
{
    return m_phase == Phase::Asking && m_passes > 0 && !question().clued;
}

int Classic::milestones() const
{
    return std::min(m_right, ClassicView::rightToWin - 1) / ClassicView::milestoneEvery;
}

std::optional<Result> Classic::result() const
{
    if (m_ending == Ending::None)
        return std::nullopt;
    return Result{{m_winningTime ? Outcome::Won : Outcome::Lost, m_right, m_winningTime}};
}

View Classic::show(Viewer viewer) const
{
    const int faces = int(m_questions.size());
    const bool goingOn = m_winningTime && !m_sealDue && m_phase != Phase::Seal;

    View view = viewWith(hintsUnlocked(), viewer.has_value());
    view.classic = ClassicView{.right = m_right,
                               .target = goingOn ? faces : std::min(faces, ClassicView::rightToWin),
                               .wrong = m_wrong,
                               .passes = m_passes,
                               .canPass = canPass(),
                               .canTakeClue = canTakeClue(),
                               .milestones = milestones(),
                               .won = m_winningTime.has_value(),
                               .ending = m_ending};
    return view;
}

} // namespace parlour::chin
