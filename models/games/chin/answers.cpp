#include "games/chin/answers.h"

#include "games/typed/likeness.h"

#include <limits>

namespace parlour::chin {

namespace {

constexpr int distant = std::numeric_limits<int>::max();

/// The fewest slips from any name of a face.
struct Closeness
{
    int plain = distant;
    int possible = distant;
};

Closeness closenessTo(const Face &face, const QList<typed::Term> &guess, const QString &language)
{
    Closeness closest;
    for (const QString &name : face.names()) {
        const QList<typed::Term> answer = typed::termsOf(name, language);
        closest.plain = std::min(closest.plain, typed::plainSlips(guess, answer).value_or(distant));
        closest.possible = std::min({closest.possible, closest.plain,
                                     typed::possibleSlips(guess, answer).value_or(distant)});
    }
    return closest;
}

} // namespace

Verdict judgeGuess(const QString &guess, const Face &face, const QList<Face> &pack,
                   const QString &language)
{
    const QList<typed::Term> terms = typed::termsOf(guess, language);
    if (terms.isEmpty())
        return Verdict::Empty;

    const Closeness own = closenessTo(face, terms, language);
    if (own.plain == 0)
        return Verdict::Right;
    if (own.possible == distant)
        return Verdict::Wrong;

    int toOthers = distant;
    for (const Face &other : pack) {
        if (other.name != face.name)
            toOthers = std::min(toOthers, closenessTo(other, terms, language).possible);
    }

    // Someone else's name, well spelled, is no slip.
    if (toOthers == 0)
        return Verdict::Wrong;
    return own.plain < toOthers ? Verdict::Near : Verdict::Unclear;
}

} // namespace parlour::chin
