// How like an answer a typed guess is. A slip is a letter added, dropped, changed, or swapped with
// the next.
#pragma once

#include "games/typed/terms.h"

#include <optional>

namespace parlour::typed {

/// How many slips the guess has, if each is plainly a slip and not another answer. A word of five
/// letters may have one, a word of nine two, and an answer two in all. A number has none, and nor
/// has a script in which one sign is a syllable or a word.
std::optional<int> plainSlips(const QList<Term> &guess, const QList<Term> &answer);

/// How many slips the guess has, if they are few enough for a second look at the spelling to be
/// good advice. Numbers must still be the same.
std::optional<int> possibleSlips(const QList<Term> &guess, const QList<Term> &answer);

} // namespace parlour::typed
