#include "games/rounds/rounds.h"

#include <algorithm>
#include <utility>

namespace parlour::rounds {

Rounds::Rounds(QuestionSource &source, qsizetype seats, const Pace &pace)
    : m_source(source)
    , m_pace(pace)
    , m_present(seats, true)
    , m_scoreboard(seats)
{}

int Rounds::round() const
{
    return int(m_scoreboard.rounds().size()) - (m_phase == Phase::Revealed ? 1 : 0);
}

std::optional<Millis> Rounds::phaseLength() const
{
    if (m_phase == Phase::Asking)
        return m_source.timeFor(round());
    if (m_phase == Phase::Ready)
        return m_pace.countdown;
    return m_pace.reveal ? std::optional(*m_pace.reveal + m_source.extraTimeToRead(round()))
                         : std::nullopt;
}

const Answers &Rounds::answers() const
{
    return m_phase == Phase::Revealed ? m_scoreboard.rounds().last() : m_open;
}

bool Rounds::isPlaying(Seat seat) const
{
    return m_present[seat] && (m_phase == Phase::Ready || answers().contains(seat));
}

bool Rounds::hasAskedAll() const
{
    return m_scoreboard.rounds().size() == m_source.roundCount();
}

bool Rounds::isOver() const
{
    return (m_pace.showsLastReveal ? m_lastRevealShown : hasAskedAll())
        || !m_present.contains(true);
}

bool Rounds::isOpenTo(Seat seat, std::optional<int> roundNamed) const
{
    return m_open.contains(seat) && roundNamed.value_or(round() + 1) == round() + 1;
}

bool Rounds::awaits(Seat seat) const
{
    return m_open.contains(seat) && !m_open[seat].isGiven();
}

void Rounds::answer(Seat seat, const QString &text, bool right, Millis now)
{
    m_open[seat] = {text, right, now - m_phaseStart};
    ++m_given;
    endRoundIfAllAnswered(now);
}

void Rounds::goOn(Millis now)
{
    if (m_phase == Phase::Asking)
        endRound(now);
    else if (hasAskedAll())
        m_lastRevealShown = true;
    else
        beginRound(now);
}

std::optional<Millis> Rounds::deadline() const
{
    const std::optional<Millis> length = phaseLength();
    if (!length)
        return std::nullopt;
    return m_phaseStart
         + (m_phase == Phase::Asking ? *length * (m_step + 1) / m_source.stepCount() : *length);
}

void Rounds::advance(Millis now)
{
    if (m_phase == Phase::Asking && m_step + 1 < m_source.stepCount())
        m_source.beginStep(++m_step);
    else
        goOn(now);
}

void Rounds::admit(Seat seat)
{
    m_present.resize(std::max<qsizetype>(m_present.size(), seat + 1));
    m_present[seat] = true;
    m_scoreboard.grow(m_present.size());
}

// They keep their points. A question that they leave unanswered does not count as missed.
void Rounds::dismiss(Seat seat, Millis now)
{
    m_present[seat] = false;
    if (awaits(seat))
        m_open.remove(seat);
    endRoundIfAllAnswered(now);
}

void Rounds::beginRound(Millis now)
{
    m_phase = Phase::Asking;
    m_phaseStart = now;
    m_step = 0;
    m_given = 0;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (m_present[seat])
            m_open.insert(seat, {});
    }
    m_source.beginRound(round());
}

void Rounds::endRound(Millis now)
{
    m_source.endRound(round(), m_open);
    for (Answer &given : m_open)
        given.points = pointsFor(given);
    m_scoreboard.add(std::exchange(m_open, {}));
    m_phase = Phase::Revealed;
    m_phaseStart = now;
}

void Rounds::endRoundIfAllAnswered(Millis now)
{
    if (m_phase == Phase::Asking && m_given == m_open.size())
        endRound(now);
}

// Where speed does not count, every right answer gets the most.
int Rounds::pointsFor(const Answer &answer) const
{
    if (!answer.right)
        return 0;
    const std::optional<Millis> length = phaseLength();
    if (!length || !m_pace.pointsForSpeed)
        return pointsForRight + mostForSpeed;
    return pointsForRight + int(mostForSpeed * (*length - answer.after) / *length);
}

} // namespace parlour::rounds
