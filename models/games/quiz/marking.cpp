#include "games/quiz/marking.h"

#include "games/typed/judge.h"
#include "games/typed/terms.h"

#include <algorithm>
#include <cmath>

namespace parlour::quiz {

namespace {

/// 0.3 is not quite 0.1 from 0.2, as a computer counts.
bool isWithin(double distance, double allowed, double number)
{
    return distance <= allowed + 1e-14 * std::max(1.0, std::abs(number));
}

/// With nobody to be nearer than, it takes a tenth of the number, or for a year a decade.
double toleranceOf(const Asked &asked)
{
    const bool isYear =
        asked.number >= 1000 && asked.number <= 2100 && asked.number == std::round(asked.number);
    const double alone = isYear ? 10 : std::abs(asked.number) / 10;
    return asked.tolerance.value_or(asked.shown.nearestWins ? alone : 0);
}

// A unit may follow. "1,500" is taken for whichever of its meanings is nearer.
void markNumber(Move &guess, const Asked &asked, const QString &language)
{
    QList<typed::Term> numbers = typed::termsOf(guess.text, language);
    numbers.removeIf([](const typed::Term &term) { return !term.letters.empty(); });
    if (numbers.size() != 1)
        return;
    const auto distance = [&](const QString &value) {
        return std::abs(value.toDouble() - asked.number);
    };
    const QString value = *std::ranges::min_element(numbers.first().values, {}, distance);
    guess.number = value.toDouble();
    guess.right = isWithin(distance(value), toleranceOf(asked), asked.number);
}

void markTyped(Move &guess, const Asked &asked, const QStringList &others, const Options &options,
               const QString &language)
{
    const typed::Verdict verdict = typed::judge(guess.text, asked.accepted, others, language);
    if (verdict == typed::Verdict::Empty)
        return;
    const auto counts = [&](typed::Verdict given) {
        return given == typed::Verdict::Right
            || (given == typed::Verdict::Near && options.forgiving);
    };
    const auto fits = [&](const QString &answer) {
        if (!counts(typed::judge(guess.text, {answer}, {}, language)))
            return false;
        if (typed::haveSameAccents(guess.text, answer))
            return true;
        const auto isTwin = [&, plain = typed::spelling(answer, language)](const QString &other) {
            return typed::spelling(other, language) == plain
                && !typed::haveSameAccents(other, answer);
        };
        return !options.accents && std::ranges::none_of(others, isTwin);
    };
    // A guess that is as near to an answer's twin is "unclear", and counts for neither.
    guess.right = counts(verdict) && std::ranges::any_of(asked.accepted, fits);
}

void markPicks(Move &guess, const Asked &asked)
{
    const QStringList &choices = asked.shown.choices;
    const QuestionKind kind = asked.shown.kind;
    if (guess.picks.isEmpty())
        guess.picks = {int(
            choices.indexOf(kind == QuestionKind::TrueFalse ? guess.text.toLower() : guess.text))};
    guess.text.clear();

    QList<int> sorted = guess.picks;
    std::ranges::sort(sorted);
    const qsizetype wanted = kind == QuestionKind::Order   ? choices.size()
                           : kind == QuestionKind::Several ? sorted.size()
                                                           : 1;
    if (sorted.size() != wanted || sorted.first() < 0 || sorted.last() >= choices.size()
        || std::ranges::adjacent_find(sorted) != sorted.end())
        return;
    if (kind == QuestionKind::Order || kind == QuestionKind::Several)
        guess.right = (kind == QuestionKind::Order ? guess.picks : sorted) == asked.right;
    else
        guess.right = asked.right.contains(sorted.first());
}

} // namespace

Move marked(Move guess, const Asked &asked, const Bank &bank, const Options &options,
            const QString &language)
{
    guess.right.reset();
    guess.number.reset();
    if (!asked.shown.choices.isEmpty()) {
        markPicks(guess, asked);
        return guess;
    }

    guess.picks.clear();
    guess.text = guess.text.left(Move::longestText).simplified();
    if (asked.shown.kind == QuestionKind::Number)
        markNumber(guess, asked, language);
    else
        markTyped(guess, asked, bank.otherAnswers(asked), options, language);
    return guess;
}

QList<Seat> nearestTo(double number, const QMap<Seat, double> &given)
{
    double least = std::numeric_limits<double>::infinity();
    for (const double guess : given)
        least = std::min(least, std::abs(guess - number));
    QList<Seat> seats = given.keys();
    seats.removeIf(
        [&](Seat seat) { return !isWithin(std::abs(given[seat] - number), least, number); });
    return seats;
}

} // namespace parlour::quiz
