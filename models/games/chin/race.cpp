#include "games/chin/race.h"

#include "packs/tr.h"

namespace parlour::chin {

Race::Race(const Setup &setup, PackPointer pack, const Options &options, Rng rng)
    : PlayedInRounds(setup.seats.size(), {}, setup, std::move(pack), options)
    , m_rng(std::move(rng))
{
    dealAll(m_rng);
}

void Race::beginRound(int round)
{
    ask(questionIn(round));
    if (m_options.multipleChoice)
        question().choices = chooseNames(m_rng);
}

// With one try and a clock running, a near miss always counts.
std::optional<Refusal> Race::apply(Seat seat, const Move &move, Millis now)
{
    if (move.action != Action::Guess || !m_rounds.isOpenTo(seat, move.round))
        return notNow();
    if (!awaits(seat))
        return Refusal{"answered", Tr::tr("You have had your try at this chin.")};
    if (auto refusal = checkGuess(move))
        return refusal;

    const bool right = move.verdict == Verdict::Right || move.verdict == Verdict::Near;
    m_rounds.answer(seat, move.shown.isEmpty() ? move.text : move.shown, right, now);
    return std::nullopt;
}

QList<Racer> Race::racersFor(Viewer viewer) const
{
    const rounds::Scoreboard &board = m_rounds.scoreboard();
    const QList<rounds::Answers> told =
        m_rounds.isOver() ? board.rounds() : QList<rounds::Answers>();

    QList<Racer> racers;
    for (Seat seat = 0; seat < m_rounds.seatCount(); ++seat) {
        const rounds::Answer answer = m_rounds.answers().value(seat);
        Racer &racer = racers.emplace_back(
            Racer{.points = board.points(seat),
                  .place = board.place(seat),
                  .racing = m_rounds.isPlaying(seat),
                  .answered = answer.isGiven(),
                  .answer = m_phase == Phase::Revealed || viewer == seat ? answer.text : QString(),
                  .gained = answer.points});
        for (const rounds::Answers &round : told)
            racer.rounds.append(round.value(seat, {.points = -1}).points);
    }
    return racers;
}

QList<RacedFace> Race::mostMissedFirst() const
{
    QList<RacedFace> faces;
    for (const rounds::Answers &round : m_rounds.scoreboard().rounds()) {
        const Face &face = faceOf(m_questions[questionIn(faces.size())]);
        faces.append({int(faces.size()) + 1, face.name, m_pack->media.value(face.image),
                      int(round.size()),
                      int(std::ranges::count(round, false, &rounds::Answer::right))});
    }
    std::ranges::stable_sort(faces, std::greater(), &RacedFace::missed);
    return faces;
}

View Race::show(Viewer viewer) const
{
    View view = viewWith(0);
    view.stopwatch = m_rounds.stopwatch();
    view.race = RaceView{.round = m_rounds.round() + 1,
                         .rounds = roundCount(),
                         .length = *m_rounds.phaseLength(),
                         .racers = racersFor(viewer),
                         .faces = m_rounds.isOver() ? mostMissedFirst() : QList<RacedFace>()};
    return view;
}

} // namespace parlour::chin
