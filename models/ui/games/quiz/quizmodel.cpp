#include "ui/games/quiz/quizmodel.h"

#include "ui/games/quiz/quizwords.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void QuizModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<quiz::View> next = read<quiz::View>(view);
    if (!next)
        return;
    const bool moved = next->round != m_view.round || next->phase != m_view.phase;
    m_view = *next;
    m_question = m_view.question.value_or(quiz::QuestionView());
    m_reveal = m_view.reveal.value_or(quiz::Reveal());
    m_own = m_view.own.value_or(quiz::Own());
    if (fresh || moved || m_own.answered)
        m_picks = m_own.picks;

    // It may have come from a stranger's host.
    m_question.choices = m_question.choices.mid(0, QuizQuestion::mostChoices);
    m_hardest.assign(m_view.hardest.mid(0, 10));
    showChoices();
    m_top.assign(leaderRows(*session(), m_view.top));
    watch(m_view.stopwatch);
    emit changed();

    if ((fresh || moved) && m_view.phase == quiz::Phase::Asking)
        emit questioned();
    if (fresh || !moved || !m_view.reveal)
        return;
    if (m_reveal.item)
        session()->noteKnown(*m_reveal.item, m_reveal.knew > 0);
    emit revealed();
}

void QuizModel::showChoices()
{
    const bool ordered = m_question.kind == QuestionKind::Order;
    const QList<int> &ranked = m_view.reveal ? m_reveal.right : m_picks;
    QList<QuizChoiceRow> rows;
    for (int place = 0; place < m_question.choices.size(); ++place) {
        rows.append({.place = place,
                     .words = quiz::choiceText(m_question, place),
                     .picture = urlOf(m_question.pictures.value(place)),
                     .picked = m_picks.contains(place) && !(ordered && m_view.reveal),
                     .rank = ordered ? int(ranked.indexOf(place)) + 1 : 0,
                     .correct = m_reveal.right.contains(place),
                     .votes = m_reveal.counts.value(place)});
    }
    if (ordered && m_view.reveal)
        std::ranges::sort(rows, {}, &QuizChoiceRow::rank);
    m_choices.assign(rows);
}

void QuizModel::pick(int place)
{
    if (!canAnswer() || place < 0 || place >= m_question.choices.size())
        return;
    if (m_question.kind != QuestionKind::Several && m_question.kind != QuestionKind::Order) {
        send({.picks = {place}});
        return;
    }
    if (!m_picks.removeOne(place))
        m_picks.append(place);
    showChoices();
    emit changed();
}

void QuizModel::send(quiz::Move move)
{
    move.round = m_view.round;
    play(0, move);
}

QString QuizModel::urlOf(const quiz::Shown &shown) const
{
    if (shown.ticket.isEmpty() || !session() || !session()->table())
        return pictureUrl(shown.picture);
    return pictureUrl(session()->table()->picture(shown.ticket).value_or(Picture()).hash);
}

int QuizModel::length() const
{
    return wholeSeconds(m_view.length);
}

QString QuizModel::prompt() const
{
    return quiz::promptFor(m_question);
}

QString QuizModel::instruction() const
{
    return quiz::instructionFor(m_question);
}

QStringList QuizModel::choiceWords() const
{
    QStringList words;
    for (int place = 0; m_question.pictures.isEmpty() && place < m_question.choices.size(); ++place)
        words.append(quiz::choiceText(m_question, place));
    return words;
}

QStringList QuizModel::rightWords() const
{
    QStringList words;
    for (const int place : m_reveal.right.mid(0, QuizQuestion::mostChoices))
        words.append(choiceWords().value(place));
    return words;
}

int QuizModel::longestChoice() const
{
    qsizetype longest = 0;
    for (const QString &choice : m_question.pictures.isEmpty() ? m_question.choices : QStringList())
        longest = std::max(longest, choice.size());
    return int(longest);
}

bool QuizModel::canAnswer() const
{
    return m_view.phase == quiz::Phase::Asking && m_own.playing && !m_own.answered && session()
        && !session()->ownSeats().isEmpty();
}

bool QuizModel::canSubmit() const
{
    return canAnswer()
        && (m_question.kind == QuestionKind::Order ? m_picks.size() == m_question.choices.size()
                                                   : !m_picks.isEmpty());
}

} // namespace parlour
