#include "games/quiz/badges.h"

#include <QCoreApplication>

namespace parlour::quiz {

QList<Badge> badges()
{
    return {
        {"hedgehog", "#d9a441", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "Curious"),
         QT_TRANSLATE_NOOP("parlour", "Finish a quiz."),
         matchesWhere([](const Feat &) { return true; })},
        {"graduation-cap", "#0f4a5c", Reward::Table,
         QT_TRANSLATE_NOOP("parlour", "Top of the class"),
         QT_TRANSLATE_NOOP("parlour", "Get three stars in a quiz."),
         matchesWhere([](const Feat &game) { return game.stars == 3; })},
        {"honeybee", "#e8b93b", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "Busy bee"),
         QT_TRANSLATE_NOOP("parlour", "Practise a quiz three times."),
         matchesWhere([](const Feat &game) { return game.part(1) == "practice"; }), 3},
        {"butterfly", "#4f8fe0", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "This and that"),
         QT_TRANSLATE_NOOP("parlour", "Finish quizzes on three different packs."),
         different([](const Feat &game) { return game.from(2); }), 3},
    };
}

} // namespace parlour::quiz
