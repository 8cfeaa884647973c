#include "games/memory/anypack.h"

#include <QLocale>

namespace parlour::memory {

namespace {

constexpr int longestQuestion = 60;
constexpr int longestAnswer = 30;
/// Fewer would be no game.
constexpr int fewestQuestions = 3;

QString shortAnswerTo(const QuizQuestion &question)
{
    if (!question.canBeAsked() || question.text.size() > longestQuestion
        || !question.image.isEmpty() || !question.sound.isEmpty() || !question.rightAt.isEmpty())
        return {};
    if (question.kind() == QuestionKind::Number)
        return QString::number(*question.number, 'f', QLocale::FloatingPointShortest);
    const bool hasOne =
        question.kind() == QuestionKind::Choice || question.kind() == QuestionKind::Typed;
    return hasOne ? question.right.first() : QString();
}

} // namespace

PackPointer asDeck(const PackPointer &pack)
{
    if (pack->kind == PackKind::Deck)
        return pack;

    Pack deck{.id = pack->id, .media = pack->media};
    for (const Face &face : pack->faces)
        deck.cards.append({.side = {face.name, face.image},
                           .match = CardSide{face.name},
                           .fact = face.about,
                           .credit = face.credit});
    for (const QuizQuestion &question : pack->questions) {
        if (const QString answer = shortAnswerTo(question);
            !answer.isEmpty() && answer.size() <= longestAnswer)
            deck.cards.append(
                {.side = {question.text}, .match = CardSide{answer}, .fact = question.explanation});
    }
    if (pack->kind == PackKind::Quiz && deck.cards.size() < fewestQuestions)
        deck.cards.clear();
    return std::make_shared<const Pack>(deck);
}

} // namespace parlour::memory
