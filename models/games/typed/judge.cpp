#include "games/typed/judge.h"

#include "games/typed/likeness.h"

#include <QRegularExpression>
#include <limits>

namespace parlour::typed {

namespace {

constexpr int distant = std::numeric_limits<int>::max();

/// The fewest slips from any of some answers.
struct Closeness
{
    int plain = distant;
    int possible = distant;
};

Closeness closenessTo(const QStringList &answers, const QList<Term> &guess, const QString &language)
{
    Closeness closest;
    for (const QString &text : answers) {
        const QList<Term> answer = termsOf(text, language);
        closest.plain = std::min(closest.plain, plainSlips(guess, answer).value_or(distant));
        closest.possible = std::min(
            {closest.possible, closest.plain, possibleSlips(guess, answer).value_or(distant)});
    }
    return closest;
}

/// Each Latin or Greek letter that terms do not keep as it is, after how many of the same plain
/// letter it comes. A slip in another letter leaves that the same.
QStringList accentsIn(const QString &text)
{
    static const QRegularExpression letter(R"([\p{Latin}\p{Greek}]\pM*)");
    const QString lower = text.toCaseFolded().normalized(QString::NormalizationForm_C);
    QStringList plain;
    QStringList accents;
    for (const QRegularExpressionMatch &found : letter.globalMatch(lower)) {
        plain.append(spelling(found.captured()));
        if (plain.last() != found.captured())
            accents.append(found.captured() + QString::number(plain.count(plain.last())));
    }
    return accents;
}

} // namespace

Verdict judge(const QString &guess, const QStringList &right, const QStringList &others,
              const QString &language)
{
    const QList<Term> terms = termsOf(guess, language);
    if (terms.isEmpty())
        return Verdict::Empty;

    const Closeness own = closenessTo(right, terms, language);
    if (own.plain == 0)
        return Verdict::Right;
    if (own.possible == distant)
        return Verdict::Wrong;

    // Another answer, well spelled, is no slip.
    const int toOthers = closenessTo(others, terms, language).possible;
    if (toOthers == 0)
        return Verdict::Wrong;
    return own.plain < toOthers ? Verdict::Near : Verdict::Unclear;
}

bool haveSameAccents(const QString &one, const QString &other)
{
    return accentsIn(one) == accentsIn(other);
}

} // namespace parlour::typed
