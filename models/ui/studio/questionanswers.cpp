#include "ui/studio/questionanswers.h"

#include "packs/tr.h"
#include "ui/studio/draft.h"

#include <QLocale>

namespace parlour {

namespace {

constexpr int usualChoices = 4;

QuizQuestion withoutAnswer(const QuizQuestion &question)
{
    return {question.text, question.image, question.sound, question.seconds, question.explanation};
}

QJsonObject answerIn(QuizQuestion question)
{
    question.text = question.image = question.sound = question.explanation = QString();
    question.seconds.reset();
    return json::write(question);
}

} // namespace

void QuestionAnswers::componentComplete()
{
    connect(m_draft, &Draft::edited, this, &QuestionAnswers::reread);
    connect(this, &QuestionAnswers::changed, this, [this] { m_rows.assign(m_choices); });
    connect(this, &QuestionAnswers::placeChanged, this, &QuestionAnswers::reread);
    takeChoices();
    reread();
}

void QuestionAnswers::reread()
{
    // A draft takes no edit that a Pack could not read. The question may be gone, though.
    const QuizQuestion before = std::exchange(
        m_stored, *json::read<QuizQuestion>(m_draft->document().at(m_place).toObject()));
    if (answerIn(before) != answerIn(m_stored) && !answerIn(m_stored).isEmpty())
        m_kind = m_stored.kind() == QuestionKind::Several ? QuestionKind::Choice : m_stored.kind();
    if (answerIn(before) != answerIn(m_stored))
        takeChoices();
    emit changed();
}

void QuestionAnswers::takeChoices()
{
    m_choices.clear();
    const QStringList all = m_stored.choices();
    m_shuffled = m_stored.rightAt.isEmpty();
    for (int place = 0; place < all.size(); ++place)
        m_choices.append({all[place], m_shuffled || !m_stored.hasSoundPlaces()
                                          ? place < m_stored.right.size()
                                          : m_stored.rightAt.contains(place + 1)});
    for (const QString &step : std::as_const(m_stored.order))
        m_choices.append({step, m_choices.isEmpty()});
    while (m_choices.size() < usualChoices)
        m_choices.append({{}, m_choices.isEmpty()});
}

void QuestionAnswers::store()
{
    QStringList all;
    QList<int> rightOnes;
    for (const AnswerRow &row : std::as_const(m_choices)) {
        if (row.correct)
            rightOnes.append(int(all.size()));
        all.append(row.words);
    }

    m_stored = withoutAnswer(m_stored);
    if (m_kind == QuestionKind::TrueFalse)
        m_stored.isTrue = true;
    if (m_kind == QuestionKind::Order)
        std::ranges::remove_copy(all, std::back_inserter(m_stored.order), QString());
    if (m_kind == QuestionKind::Choice || m_kind == QuestionKind::Typed)
        m_stored.setChoices(all, rightOnes, m_kind == QuestionKind::Choice && !m_shuffled);
    if (m_kind == QuestionKind::Typed)
        m_stored.wrong.clear();
    m_draft->set(m_place, json::write(m_stored));
    emit changed();
}

void QuestionAnswers::setKind(const QString &name)
{
    const QuestionKind wanted = json::named<QuestionKind>(name).value_or(m_kind);
    if (std::exchange(m_kind, wanted) == wanted)
        return;
    m_draft->endRun();
    store();
    m_draft->endRun();
}

void QuestionAnswers::setShuffled(bool shuffled)
{
    m_shuffled = shuffled;
    m_draft->endRun();
    store();
}

void QuestionAnswers::setWords(int row, const QString &words)
{
    m_choices[row].words = words;
    store();
}

void QuestionAnswers::setCorrect(int row, bool correct)
{
    m_choices[row].correct = correct;
    m_draft->endRun();
    store();
}

void QuestionAnswers::add()
{
    if (canAdd())
        m_choices.append(AnswerRow());
    emit changed();
}

QString QuestionAnswers::summary() const
{
    if (m_stored.isTrue)
        return *m_stored.isTrue ? Tr::tr("True") : Tr::tr("False");
    if (m_stored.number)
        return QString::number(*m_stored.number, 'f', QLocale::FloatingPointShortest)
            .replace('.', QLocale().decimalPoint());
    return (m_stored.right + m_stored.order).join(", ");
}

} // namespace parlour
