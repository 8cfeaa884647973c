// Judges a typed name. Unicode's tables change between releases, so the log keeps the verdict.
#pragma once

#include "packs/faces.h"

#include <array>

namespace parlour::chin {

enum class Verdict {
    Empty,
    Right,
    /// Plainly a slip in a name of the face.
    Near,
    /// Worth another try, but it never scores: it has more slips, or is as close to another face.
    Unclear,
    Wrong,
};

constexpr auto jsonNames(Verdict)
{
    return std::array{"empty", "right", "near", "unclear", "wrong"};
}

Verdict judgeGuess(const QString &guess, const Face &face, const QList<Face> &pack,
                   const QString &language = {});

} // namespace parlour::chin
