#include "authoring/import/questions.h"

#include "games/rng.h"
#include "packs/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace parlour {

namespace {

std::optional<bool> truthIn(const QString &text)
{
    static const QStringList words{"true",   "false", "wahr", "falsch",    "richtig",
                                   "falsch", "vrai",  "faux", "verdadero", "falso"};
    const qsizetype found = words.indexOf(text.toLower());
    return found < 0 ? std::nullopt : std::optional(found % 2 == 0);
}

bool refersToOthers(const QString &choice)
{
    static const QRegularExpression above(
        R"(\b(above|of these|of them|obigen|genannten|ci-dessus|ces réponses|anteriores)\b|^(both )?[a-f] (and|und|et|y|&) [a-f]$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return choice.contains(above);
}

} // namespace

void giveChoices(QuizQuestion &question, const QStringList &choices, const QList<int> &right)
{
    question.setChoices(choices, right, std::ranges::any_of(choices, refersToOthers));
    const std::optional<bool> truth =
        question.right.size() == 1 ? truthIn(question.right.first()) : std::nullopt;
    const bool opposed =
        truth && question.wrong.size() == 1 && truthIn(question.wrong.first()) == !*truth;
    if (truth && (question.wrong.isEmpty() || opposed)) {
        question.setChoices({}, {}, false);
        question.isTrue = truth;
    }
}

void giveAnswers(QuizQuestion &question, const QStringList &right, const QStringList &wrong)
{
    QStringList choices = right + wrong;
    std::ranges::stable_partition(choices, std::not_fn(refersToOthers));
    QList<int> places = indexes(choices.size());
    places.removeIf([&](int place) { return !right.contains(choices[place]); });
    giveChoices(question, choices, places);
}

bool areTruths(const QStringList &answers)
{
    const QStringList letters = answers.filter(QRegularExpression("^[TWRVFtwrvf]$"));
    const QString all = letters.join("").toUpper();
    // T and F, or V and F: not the answers to "Which letter comes next?"
    if (letters.size() == answers.size())
        return all.contains('F') && QSet<QChar>(all.begin(), all.end()).size() == 2;
    return std::ranges::all_of(answers,
                               [](const QString &answer) { return truthIn(answer).has_value(); });
}

QString answerInWords(const QuizQuestion &question)
{
    if (question.isTrue)
        return *question.isTrue ? Tr::tr("True") : Tr::tr("False");
    if (question.number)
        return QLocale()
            .toString(*question.number, 'f', QLocale::FloatingPointShortest)
            .remove(QLocale().groupSeparator());
    return question.order.isEmpty() ? question.right.join(" · ") : question.order.join(" → ");
}

void noteOtherKind(const Spot &spot, const QString &question, const QString &kind)
{
    spot.skipped(Tr::tr("“%1” is a kind of question that Parlour does not have: %2.")
                     .arg(question.left(60), kind.left(60)));
}

} // namespace parlour
