// A deck or faces, as pairs of which either side can be asked from the other.
#pragma once

#include "games/quiz/view.h"
#include "packs/pack.h"

namespace parlour::quiz {

/// It is shown as its picture if it has one, and otherwise as its words.
struct Side
{
    QString words;
    /// Media hashes.
    QString picture;
    QString voice;
    /// The words, and all that may be typed for them.
    QStringList accepted;
    /// The same, with no capitals and plain spacing.
    QStringList keys;

    /// Whether a player could take it for the other.
    bool isLike(const Side &other) const;
};

struct Pair
{
    int item = 0;
    Side front;
    Side back;
    /// What is asked of its front.
    Prompt prompt = Prompt::Match;
    QString note;

    const Side &question(bool backward) const { return backward ? back : front; }
    const Side &answer(bool backward) const { return backward ? front : back; }
};

/// A card that is only a word, or has the same on both sides, makes no pair.
QList<Pair> pairsIn(const Pack &pack);

} // namespace parlour::quiz
