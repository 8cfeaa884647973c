// The questions of a quiz, as their author wrote them.
#include "games/quiz/bank.h"
#include "packs/tr.h"

#include <QLocale>

namespace parlour::quiz {

namespace {

class WrittenBank final : public Bank
{
public:
    WrittenBank(PackPointer pack, const QString &language)
        : m_pack(std::move(pack))
        , m_point(QLocale(language).decimalPoint() == "," ? ',' : '.')
    {}

    QList<int> items() const override
    {
        QList<int> places = indexes(m_pack->questions.size());
        places.removeIf([this](int item) { return !m_pack->questions[item].canBeAsked(); });
        return places;
    }

    Asked ask(int item, Rng &rng) const override
    {
        const QuizQuestion &question = m_pack->questions[item];
        Asked asked{.item = item,
                    .shown = {.kind = question.kind(),
                              .text = question.text,
                              .image = {m_pack->media.value(question.image)},
                              .sound = m_pack->media.value(question.sound)},
                    .explanation = question.explanation};
        if (question.seconds)
            asked.time = std::chrono::seconds(std::clamp(
                *question.seconds, QuizQuestion::fewestSeconds, QuizQuestion::mostSeconds));

        switch (question.kind()) {
        case QuestionKind::Choice:
        case QuestionKind::Several:
            dealChoices(question, asked, rng);
            break;
        case QuestionKind::TrueFalse:
            asked.shown.choices = {"true", "false"};
            asked.right = {*question.isTrue ? 0 : 1};
            asked.choiceNames = {Tr::tr("True"), Tr::tr("False")};
            break;
        case QuestionKind::Typed:
            asked.accepted = question.right;
            asked.answer = question.right.first();
            break;
        case QuestionKind::Number:
            asked.number = *question.number;
            asked.tolerance = question.tolerance;
            asked.shown.nearestWins = question.nearest.value_or(false);
            asked.answer = QString::number(asked.number, 'f', QLocale::FloatingPointShortest)
                               .replace('.', m_point);
            break;
        case QuestionKind::Order:
            dealOrder(question.order, asked, rng);
            break;
        }
        return asked;
    }

    QStringList otherAnswers(const Asked &asked) const override
    {
        QStringList others;
        for (int item = 0; item < m_pack->questions.size(); ++item) {
            if (item != asked.item)
                others << m_pack->questions[item].right << m_pack->questions[item].wrong;
        }
        return others;
    }

private:
    static void dealChoices(const QuizQuestion &question, Asked &asked, Rng &rng)
    {
        QStringList &choices = asked.shown.choices = question.choices();
        if (question.rightAt.isEmpty())
            rng.shuffle(choices);
        asked.right = indexes(choices.size());
        asked.right.removeIf([&](int place) { return !question.right.contains(choices[place]); });
        asked.answer = question.right.join(", ");
    }

    // Two in a row that is never right would give the answer away.
    static void dealOrder(const QStringList &order, Asked &asked, Rng &rng)
    {
        asked.right = indexes(order.size());
        do
            rng.shuffle(asked.right);
        while (order.size() > 2 && std::ranges::is_sorted(asked.right));
        asked.shown.choices.resize(order.size());
        for (qsizetype rank = 0; rank < order.size(); ++rank)
            asked.shown.choices[asked.right[rank]] = order[rank];
        asked.answer = order.join(", ");
    }

    PackPointer m_pack;
    QChar m_point;
};

} // namespace

std::unique_ptr<Bank> writtenBank(PackPointer pack, const QString &language)
{
    return std::make_unique<WrittenBank>(std::move(pack), language);
}

} // namespace parlour::quiz
