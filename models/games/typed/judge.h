// Judges a typed answer. Unicode's tables change between releases, so a log keeps the verdict.
#pragma once

#include <QStringList>
#include <array>

namespace parlour::typed {

enum class Verdict {
    Empty,
    Right,
    /// Plainly a slip in a right answer.
    Near,
    /// Worth another try, but it never scores: it has more slips, or is as close to another answer.
    Unclear,
    Wrong,
};

constexpr auto jsonNames(Verdict)
{
    return std::array{"empty", "right", "near", "unclear", "wrong"};
}

/// `others` are the pack's answers to its other questions.
Verdict judge(const QString &guess, const QStringList &right, const QStringList &others,
              const QString &language);

/// Whether the two have the same accents on the same letters, or none.
bool haveSameAccents(const QString &one, const QString &other);

} // namespace parlour::typed
