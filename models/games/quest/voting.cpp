#include "games/quest/voting.h"

#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::quest {

namespace {

constexpr Millis timeForALetter = 60ms;

rounds::Pace votingPace(const Options &options)
{
    return {.reveal = options.paced ? std::nullopt : std::optional<Millis>(4s),
            .showsLastReveal = true};
}

} // namespace

Voting::Voting(const Setup &setup, const Options &options, std::unique_ptr<QuestGame> story)
    : PlayedInRounds(setup.seats.size(), votingPace(options))
    , m_options(options)
    , m_story(std::move(story))
    , m_lots(setup.seed, "lots")
    , m_hero(m_lots.pick(QStringList{"Robin", "Alex", "Sam", "Kim", "Noa", "Charlie"}))
    , m_shown(m_story->show({}))
{}

std::optional<Millis> Voting::timeFor(int round) const
{
    if (m_options.paced)
        return std::nullopt;
    return std::chrono::seconds(m_options.seconds) + extraTimeToRead(round);
}

Millis Voting::extraTimeToRead(int) const
{
    return std::chrono::ceil<std::chrono::seconds>(timeForALetter
                                                   * m_shown.page.value_or(PageView()).text.size());
}

// With one quest open, there is nothing to vote on until its first scene.
void Voting::beginRound(int)
{
    ++m_begun;
    m_tied.clear();
    m_winner.reset();
    m_hostDecided = false;
    fillBallot();
    if (m_onMap && m_moves.size() == 1 && !m_story->isEnding(m_moves.first().index)) {
        m_story->apply(0, m_moves.first(), {});
        fillBallot();
    }
}

void Voting::fillBallot()
{
    m_shown = m_story->show({});
    m_onMap = m_shown.phase == Phase::Map;
    m_ballot.clear();
    m_moves.clear();
    const auto offer = [this](const ChoiceView &choice, const Move &move) {
        m_ballot.append(choice);
        m_moves.append(move);
    };
    for (int pin = 0; m_onMap && pin < m_shown.pins.size(); ++pin) {
        if (!m_shown.pins[pin].finished && m_shown.pins[pin].needs.isEmpty())
            offer({m_shown.pins[pin].title}, {Action::Enter, pin});
    }
    for (int choice = 0; !m_onMap && choice < m_shown.page->choices.size(); ++choice) {
        if (m_shown.page->choices[choice].needs.isEmpty())
            offer(m_shown.page->choices[choice], {Action::Choose, choice});
    }
    if (m_moves.isEmpty())
        offer({}, {Action::Leave});
}

std::optional<Refusal> Voting::apply(Seat seat, const Vote &vote, Millis now)
{
    if (!m_rounds.isOpenTo(seat, vote.round))
        return Refusal{"not-now", Tr::tr("You can’t do that just now.")};
    if (!awaits(seat))
        return Refusal{"answered", Tr::tr("You have answered this one.")};
    if (vote.choice < 0 || vote.choice >= m_ballot.size())
        return Refusal{"no-choice", Tr::tr("There is no such choice.")};
    m_rounds.answer(seat, QString::number(vote.choice), false, now);
    return std::nullopt;
}

QList<int> Voting::countsIn(const Attempts &votes) const
{
    QList<int> counts(m_ballot.size());
    for (const Attempt &vote : votes) {
        if (vote.isGiven())
            ++counts[vote.text.toInt()];
    }
    return counts;
}

void Voting::endRound(int, Attempts &votes)
{
    const QList<int> counts = countsIn(votes);
    QList<int> top = indexes(counts.size());
    top.removeIf(
        [&, most = std::ranges::max(counts)](int choice) { return counts[choice] < most; });
    if (top.size() > 1)
        m_tied = top;
    if (m_tied.isEmpty() || !m_options.paced)
        enact(m_lots.pick(top));
}

void Voting::enact(int choice)
{
    m_winner = choice;
    m_story->apply(0, m_moves[choice], {});
    if (const View after = m_story->show({}); after.phase == Phase::Result) {
        m_shown = after;
        m_story->apply(0, {Action::Proceed}, {});
    }
}

QList<Cue> Voting::cues() const
{
    QList<Cue> all;
    if (isTied()) {
        for (const int choice : m_tied)
            all.append(m_rounds.cue(Cue::Action::Decide, choice));
        return all << m_rounds.cue(Cue::Action::Draw);
    }
    for (Cue cue : m_rounds.cues()) {
        if (cue.action == Cue::Action::Reveal)
            cue.action = Cue::Action::CloseVote;
        if (cue.action != Cue::Action::Skip)
            all.append(cue);
    }
    return all;
}

// A tie and its outcome are one phase, so only the action tells a second press from the next.
bool Voting::follow(const Cue &cue, Millis now)
{
    const bool draws = cue.action == Cue::Action::Draw;
    if (!isTied())
        return !draws && cue.action != Cue::Action::Skip && m_rounds.follow(cue, now);

    const bool decides =
        cue.action == Cue::Action::Decide && m_tied.contains(cue.index.value_or(-1));
    if (!m_rounds.isCurrent(cue) || !(draws || decides))
        return false;
    m_hostDecided = decides;
    enact(decides ? *cue.index : m_lots.pick(m_tied));
    return true;
}

std::optional<Result> Voting::result() const
{
    // A story can be over before its first step.
    if (!m_halted && !m_rounds.isOver() && roundCount() > 0)
        return std::nullopt;
    const std::optional<Result> own = m_story->result();
    return Result(m_rounds.seatCount(), own ? own->first() : SeatResult{Outcome::Abandoned});
}

View Voting::show(Viewer viewer) const
{
    VoteView vote{.phase = m_rounds.phase(),
                  .round = m_rounds.round() + 1,
                  .stopwatch = m_rounds.stopwatch(),
                  .length = m_rounds.phaseLength(),
                  .hero = m_hero,
                  .onMap = m_onMap,
                  .ballot = m_ballot,
                  .voting = viewer && m_rounds.isPlaying(*viewer),
                  .tied = m_tied,
                  .winner = m_winner,
                  .hostDecided = m_hostDecided};
    if (const Attempt own = m_rounds.answers().value(viewer.value_or(-1)); own.isGiven())
        vote.own = own.text.toInt();
    if (!viewer || vote.phase == rounds::Phase::Revealed) {
        vote.counts = countsIn(m_rounds.answers());
        vote.playing = int(m_rounds.answers().size());
    }

    View view = result() && m_story->result() ? m_story->show({}) : m_shown;
    view.vote = vote;
    return view;
}

} // namespace parlour::quest
