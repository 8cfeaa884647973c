#include "games/memory/badges.h"

#include "games/memory/modes.h"

#include <QCoreApplication>

namespace parlour::memory {

QList<Badge> badges()
{
    return {
        {"hatching-chick", "#3fa7d6", Reward::CardBack, QT_TRANSLATE_NOOP("parlour", "First pairs"),
         QT_TRANSLATE_NOOP("parlour", "Find all the pairs in a game of Memory."),
         matchesWhere([](const Feat &game) { return game.won(); })},
        {"elephant", "#1c4468", Reward::Table, QT_TRANSLATE_NOOP("parlour", "Never forgets"),
         QT_TRANSLATE_NOOP("parlour", "Get three stars in Memory."),
         matchesWhere([](const Feat &game) { return game.stars == 3; })},
        {"joker", "#7a4fc4", Reward::CardBack, QT_TRANSLATE_NOOP("parlour", "Wild thing"),
         QT_TRANSLATE_NOOP("parlour", "Win a level with the wild card."),
         matchesWhere([](const Feat &game) { return game.won() && game.part(3) == "wild"; })},
        {"shamrock", "#f2c94c", Reward::CardBack,
         QT_TRANSLATE_NOOP("parlour", "Good things come in threes"),
         QT_TRANSLATE_NOOP("parlour", "Win a level with threes."),
         matchesWhere([](const Feat &game) { return game.won() && game.part(3) == "threes"; })},
        {"parrot", "#2f9e8f", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "All ears"),
         QT_TRANSLATE_NOOP("parlour", "Win a level with pairs by sound."),
         matchesWhere([](const Feat &game) { return game.won() && game.part(3) == "sounds"; })},
        {"raccoon", "#e08a3c", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "Keep your eye on it"),
         QT_TRANSLATE_NOOP("parlour", "Win a level where the cards trade places."),
         matchesWhere([](const Feat &game) { return game.won() && game.part(3) == "trades"; })},
        {"castle", "#4666c8", Reward::CardBack, QT_TRANSLATE_NOOP("parlour", "To the castle"),
         QT_TRANSLATE_NOOP("parlour", "Win the last level of the journey."),
         matchesWhere([](const Feat &game) {
             return game.won() && game.part(1) == "levels" && game.part(2).toInt() == levelCount;
         })},
        {"sun", "#5e3a12", Reward::Table, QT_TRANSLATE_NOOP("parlour", "Daily helping"),
         QT_TRANSLATE_NOOP("parlour", "Finish the day’s cards on five different days."),
         different(
             [](const Feat &game) { return game.part(1) == "daily" ? game.board : QString(); }),
         5},
        {"whale", "#2b7fb8", Reward::Avatar, QT_TRANSLATE_NOOP("parlour", "The big one"),
         QT_TRANSLATE_NOOP("parlour", "Clear a board of 64 cards in Free play."),
         matchesWhere([](const Feat &game) { return game.board == "memory/free/8x8"; })},
    };
}

} // namespace parlour::memory
