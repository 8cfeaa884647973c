#include "games/chin/race.h"

#include "packs/tr.h"

using namespace std::chrono_literals;

namespace parlour::chin {

namespace {

constexpr Millis countdown = 3s;
constexpr Millis standingsShownFor = 8s;
constexpr int framesInRound = 4;
constexpr int pointsForRight = 500;
constexpr int pointsForSpeed = 500;

} // namespace

Race::Race(const Setup &setup, PackPointer pack, const Options &options, Rng rng)
    : ChinRules(setup, std::move(pack), options)
    , m_rng(std::move(rng))
    , m_rounds(std::min(options.rounds, int(m_pack->faces.size())))
    , m_present(setup.seats.size(), true)
{
    dealAll(m_rng);
    m_stopwatch.start(0ms);
}

void Race::beginRound(Millis now)
{
    ask(questionIn(m_ended.size()));
    if (m_options.multipleChoice)
        question().choices = chooseNames(m_rng);
    m_stopwatch = {.runningSince = now};
    for (Seat seat = 0; seat < m_present.size(); ++seat) {
        if (m_present[seat])
            m_open.insert(seat, {});
    }
}

void Race::endRound(Millis now)
{
    reveal(Feedback::None);
    m_ended.append(std::exchange(m_open, {}));
    m_stopwatch = {.runningSince = now};
}

void Race::endRoundIfAllAnswered(Millis now)
{
    const auto silent = [](const Try &attempt) { return attempt.answer.isEmpty(); };
    if (m_phase == Phase::Asking && std::ranges::none_of(std::as_const(m_open), silent))
        endRound(now);
}

// With one try and a clock running, a near miss always counts.
std::optional<Refusal> Race::apply(Seat seat, const Move &move, Millis now)
{
    const bool late = move.round && *move.round != m_ended.size() + 1;
    if (move.action != Action::Guess || late || !m_open.contains(seat))
        return notNow();
    if (!m_open[seat].answer.isEmpty())
        return Refusal{"answered", Tr::tr("You have had your try at this chin.")};
    if (auto refusal = checkGuess(move))
        return refusal;

    const bool right = move.verdict == Verdict::Right || move.verdict == Verdict::Near;
    const Millis left = phaseLength() - m_stopwatch.read(now);
    m_open[seat] = {move.shown.isEmpty() ? move.text : move.shown,
                    right ? pointsForRight + int(pointsForSpeed * left / phaseLength()) : 0};
    endRoundIfAllAnswered(now);
    return std::nullopt;
}

Millis Race::phaseLength() const
{
    if (m_phase == Phase::Asking)
        return std::chrono::seconds(m_options.seconds);
    return m_phase == Phase::Ready ? countdown : standingsShownFor;
}

std::optional<Millis> Race::deadline() const
{
    const int frames = m_phase == Phase::Asking ? question().widened + 1 : framesInRound;
    return m_stopwatch.runningSince.value_or(0ms) + phaseLength() * frames / framesInRound;
}

void Race::advance(Millis now)
{
    if (m_phase != Phase::Asking)
        beginRound(now);
    else if (question().widened + 1 < framesInRound)
        ++question().widened;
    else
        endRound(now);
}

bool Race::awaits(Seat seat) const
{
    return m_open.contains(seat) && m_open[seat].answer.isEmpty();
}

void Race::admit(Seat seat)
{
    m_present.resize(std::max<qsizetype>(m_present.size(), seat + 1));
    m_present[seat] = true;
}

// They keep their points. A chin that they leave unanswered does not count as missed.
void Race::dismiss(Seat seat, Millis now)
{
    m_present[seat] = false;
    if (m_open.value(seat).answer.isEmpty())
        m_open.remove(seat);
    endRoundIfAllAnswered(now);
}

bool Race::isOver() const
{
    return m_ended.size() == m_rounds || !m_present.contains(true);
}

QList<qint64> Race::totals() const
{
    QList<qint64> points(m_present.size());
    for (const Tries &round : m_ended) {
        for (auto attempt = round.begin(); attempt != round.end(); ++attempt)
            points[attempt.key()] += attempt->points;
    }
    return points;
}

std::optional<Result> Race::result() const
{
    if (!isOver())
        return std::nullopt;
    const QList<qint64> points = totals();
    Result result;
    // Alone, it takes a point to win.
    for (const Outcome outcome :
         points == QList<qint64>{0} ? QList{Outcome::Lost} : outcomesByMerit(points))
        result.append({outcome, int(points[result.size()])});
    return result;
}

QList<Racer> Race::racersFor(Viewer viewer) const
{
    const bool revealed = m_phase == Phase::Revealed;
    const Tries &tries = revealed ? m_ended.last() : m_open;
    const QList<qint64> points = totals();
    const bool over = isOver();

    QList<Racer> racers;
    for (Seat seat = 0; seat < m_present.size(); ++seat) {
        const Try attempt = tries.value(seat);
        const auto ahead = [&](qint64 other) { return other > points[seat]; };
        Racer &racer = racers.emplace_back(
            Racer{.points = int(points[seat]),
                  .place = 1 + int(std::ranges::count_if(points, ahead)),
                  .racing = m_present[seat] && (m_phase == Phase::Ready || tries.contains(seat)),
                  .answered = !attempt.answer.isEmpty(),
                  .answer = revealed || viewer == seat ? attempt.answer : QString(),
                  .gained = revealed ? attempt.points : 0});
        for (qsizetype round = 0; over && round < m_ended.size(); ++round)
            racer.rounds.append(m_ended[round].value(seat, {.points = -1}).points);
    }
    return racers;
}

QList<RacedFace> Race::mostMissedFirst() const
{
    QList<RacedFace> faces;
    for (const Tries &round : m_ended) {
        const Face &face = faceOf(m_questions[questionIn(faces.size())]);
        faces.append({int(faces.size()) + 1, face.name, m_pack->media.value(face.image),
                      int(round.size()), int(std::ranges::count(round, 0, &Try::points))});
    }
    std::ranges::stable_sort(faces, std::greater(), &RacedFace::missed);
    return faces;
}

View Race::show(Viewer viewer) const
{
    View view = viewWith(0);
    view.race = RaceView{.round = int(m_ended.size()) + (m_phase == Phase::Revealed ? 0 : 1),
                         .rounds = m_rounds,
                         .length = phaseLength(),
                         .racers = racersFor(viewer),
                         .faces = isOver() ? mostMissedFirst() : QList<RacedFace>()};
    return view;
}

} // namespace parlour::chin
