// Judges a typed name.
#pragma once

#include "games/typed/judge.h"
#include "packs/faces.h"

namespace parlour::chin {

using typed::Verdict;

Verdict judgeGuess(const QString &guess, const Face &face, const QList<Face> &pack,
                   const QString &language = {});

} // namespace parlour::chin
