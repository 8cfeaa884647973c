// A list to learn from, with one side in each half of the page, so that it can be folded.
#include "authoring/import/questions.h"
#include "authoring/print/pages.h"

namespace parlour {

namespace {

struct ListedPair
{
    CardSide left;
    CardSide right;
    QString note;
};

QList<ListedPair> listedPairs(const Pack &pack)
{
    QList<ListedPair> pairs;
    for (const Card &card : pack.cards) {
        if (card.match || card.side.image.isEmpty())
            pairs.append({card.side, card.match.value_or(CardSide()), card.fact});
        else
            pairs.append({{.image = card.side.image}, {card.side.name}, card.fact});
    }
    for (const Face &face : pack.faces)
        pairs.append({{.image = face.image}, {face.name}, face.about});
    for (const QuizQuestion &question : pack.questions)
        pairs.append(
            {{question.text, question.image}, {answerInWords(question)}, question.explanation});
    return pairs;
}

} // namespace

Expected<Done> printList(Pages &pages)
{
    constexpr double pictureSide = 170;
    constexpr double gap = 22;
    const QList<ListedPair> pairs = listedPairs(pages.pack());
    const double half = pages.body().width() / 2;
    const auto indentOf = [&](const CardSide &side) {
        return pages.pack().media.contains(side.image) ? pictureSide + gap : 0;
    };
    const auto wordsOf = [&](const CardSide &side, bool bold) {
        return pages.heightOf(side.name, half - gap - indentOf(side), 12, bold);
    };

    pages.head(pages.pack().title, pages.pack().credit);
    for (qsizetype at = 0; at < pairs.size() && pages.goOn(at, pairs.size()); ++at) {
        const auto &[left, right, note] = pairs[at];
        const double noteWidth = half - gap - indentOf(right);
        const double noteHeight = note.isEmpty() ? 0 : pages.heightOf(note, noteWidth, 9);
        const QRectF row =
            pages.take(2 * gap
                       + std::max({wordsOf(left, true), wordsOf(right, false) + noteHeight,
                                   indentOf(left) - gap, indentOf(right) - gap}));
        for (const bool second : {false, true}) {
            const CardSide &side = second ? right : left;
            const double x = row.left() + (second ? half + gap : 0);
            const double height = wordsOf(side, !second);
            const double top = row.center().y() - (height + (second ? noteHeight : 0)) / 2;
            if (indentOf(side) > 0)
                pages.draw({x, row.center().y() - pictureSide / 2, pictureSide, pictureSide},
                           side.image);
            pages.write({x + indentOf(side), top, half - gap - indentOf(side), height}, side.name,
                        12, !second);
            if (second)
                pages.write({x + indentOf(side), top + height, noteWidth, noteHeight}, note, 9);
        }
        pages.rule(row.bottomLeft(), row.bottomRight());
        pages.rule({row.center().x(), row.top()}, {row.center().x(), row.bottom()}, Qt::DashLine);
    }
    return Done();
}

} // namespace parlour
