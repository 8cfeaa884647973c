// Questions that are made from a deck or faces, with decoys from the same pack.
#include "games/quiz/bank.h"
#include "games/quiz/pairs.h"

#include <algorithm>

namespace parlour::quiz {

namespace {

constexpr int decoyCount = 3;

bool isNumeric(const Side &side)
{
    return side.picture.isEmpty()
        && std::ranges::none_of(side.words, [](QChar sign) { return sign.isLetter(); });
}

/// How plainly a decoy would stand out beside the answer.
int oddness(const Side &decoy, const Side &answer)
{
    const auto isPhrase = [](const Side &side) { return side.words.count(' ') > 2; };
    const auto isCapital = [](const Side &side) { return side.words.front().isUpper(); };
    if (!answer.picture.isEmpty())
        return 0;
    return 4 * int(isNumeric(decoy) != isNumeric(answer))
         + 2 * int(isPhrase(decoy) != isPhrase(answer))
         + int(isCapital(decoy) != isCapital(answer));
}

/// As choices they would look the same, whatever they sound like.
bool looksLike(const Side &one, const Side &other)
{
    return one.isLike(other) || (one.picture.isEmpty() && one.keys.first() == other.keys.first());
}

class PairBank final : public Bank
{
public:
    PairBank(const Pack &pack, const Options &options)
        : m_pairs(pairsIn(pack))
        , m_direction(options.ask)
        , m_typed(options.typed)
    {}

    QList<int> items() const override
    {
        QList<int> places;
        for (const Pair &pair : m_pairs)
            places.append(pair.item);
        return places;
    }

    Asked ask(int item, Rng &rng) const override
    {
        const Pair &pair = *std::ranges::find(m_pairs, item, &Pair::item);
        const bool backward =
            m_direction == Direction::Both ? rng.chance(50) : m_direction == Direction::Backward;

        // A side that cannot be told from the others, such as a sound, can only be the question.
        for (const bool way : {backward, !backward}) {
            const QList<Side> decoys = decoysFor(pair, way, rng);
            if (decoys.isEmpty())
                continue;
            return m_typed && pair.answer(way).picture.isEmpty()
                     ? typedQuestion(pair, way)
                     : choiceAmong(pair, way, decoys, rng);
        }
        return typedQuestion(pair, pair.answer(backward).picture.isEmpty() ? backward : !backward);
    }

    QStringList otherAnswers(const Asked &asked) const override
    {
        QStringList others;
        for (const Pair &pair : m_pairs)
            others += pair.answer(asked.backward).accepted;
        others.removeIf([&](const QString &other) { return asked.accepted.contains(other); });
        return others;
    }

private:
    /// Its own, and that of every pair that asks the same.
    QList<Side> rightAnswers(const Pair &pair, bool backward) const
    {
        QList<Side> sides{pair.answer(backward)};
        for (const Pair &other : m_pairs) {
            if (other.item != pair.item && other.question(backward).isLike(pair.question(backward)))
                sides.append(other.answer(backward));
        }
        return sides;
    }

    QList<Side> decoysFor(const Pair &pair, bool backward, Rng &rng) const
    {
        const Side &answer = pair.answer(backward);
        QList<const Side *> candidates;
        for (const Pair &other : m_pairs) {
            if (other.answer(backward).picture.isEmpty() == answer.picture.isEmpty())
                candidates.append(&other.answer(backward));
        }
        rng.shuffle(candidates);
        std::ranges::stable_sort(candidates, {},
                                 [&](const Side *side) { return oddness(*side, answer); });

        QList<Side> taken = rightAnswers(pair, backward);
        QList<Side> decoys;
        for (const Side *side : std::as_const(candidates)) {
            // Fewer choices are better than a word among numbers.
            if (decoys.size() == decoyCount
                || (!decoys.isEmpty() && isNumeric(*side) != isNumeric(answer)))
                break;
            if (std::ranges::none_of(taken, std::bind_front(looksLike, std::cref(*side)))) {
                decoys.append(*side);
                taken.append(*side);
            }
        }
        return decoys;
    }

    static Asked questionOf(const Pair &pair, bool backward, QuestionKind kind)
    {
        const Side &side = pair.question(backward);
        const bool forPicture = side.picture.isEmpty() && !pair.answer(backward).picture.isEmpty();
        return {.item = pair.item,
                .shown = {.kind = kind,
                          .prompt = forPicture ? Prompt::Picture : pair.prompt,
                          .text = side.picture.isEmpty() ? side.words : QString(),
                          .image = {side.picture},
                          .sound = side.voice},
                .hasSecretPictures = true,
                .explanation = pair.note,
                .answer = pair.answer(backward).words,
                .backward = backward};
    }

    Asked typedQuestion(const Pair &pair, bool backward) const
    {
        Asked asked = questionOf(pair, backward, QuestionKind::Typed);
        for (const Side &side : rightAnswers(pair, backward))
            asked.accepted += side.accepted;
        return asked;
    }

    static Asked choiceAmong(const Pair &pair, bool backward, QList<Side> sides, Rng &rng)
    {
        Asked asked = questionOf(pair, backward, QuestionKind::Choice);
        rng.shuffle(sides);
        asked.right = {rng.below(sides.size() + 1)};
        sides.insert(asked.right.first(), pair.answer(backward));
        for (const Side &side : std::as_const(sides)) {
            asked.choiceNames.append(side.words);
            if (!side.picture.isEmpty())
                asked.shown.pictures.append(Shown{side.picture});
            asked.shown.choices.append(
                side.picture.isEmpty() ? side.words : QString::number(asked.shown.pictures.size()));
        }
        return asked;
    }

    QList<Pair> m_pairs;
    Direction m_direction;
    bool m_typed;
};

} // namespace

std::unique_ptr<Bank> pairBank(const Pack &pack, const Options &options)
{
    return std::make_unique<PairBank>(pack, options);
}

} // namespace parlour::quiz
