// The questions that a pack holds, whatever its kind.
#pragma once

#include "games/quiz/view.h"
#include "games/rng.h"
#include "packs/pack.h"

#include <memory>

namespace parlour::quiz {

/// One question as it is asked, with its answer.
struct Asked
{
    int item = 0;
    /// Its pictures are hashes, whether or not they are secret.
    QuestionView shown;
    bool hasSecretPictures = false;
    std::optional<Millis> time;
    QString explanation;

    /// As in Reveal.
    QList<int> right;
    QString answer;
    /// What each choice is called in a report, if that is not what it says.
    QStringList choiceNames;
    /// If it is typed.
    QStringList accepted;
    bool backward = false;
    /// If it is a number.
    double number = 0;
    std::optional<double> tolerance;
};

class Bank
{
public:
    virtual ~Bank() = default;

    /// The places of the pack's items that make a question.
    virtual QList<int> items() const = 0;
    virtual Asked ask(int item, Rng &rng) const = 0;
    /// The answers to the other questions, with which a typed one could be confused.
    virtual QStringList otherAnswers(const Asked &asked) const = 0;
};

/// For a quiz, and for a deck or faces.
std::unique_ptr<Bank> writtenBank(PackPointer pack, const QString &language);
std::unique_ptr<Bank> pairBank(const Pack &pack, const Options &options);

inline std::unique_ptr<Bank> bankOf(const PackPointer &pack, const Options &options,
                                    const QString &language)
{
    return pack->kind == PackKind::Quiz ? writtenBank(pack, language) : pairBank(*pack, options);
}

/// How many of so many items are asked. See Options::rounds.
constexpr int roundsOf(int wanted, qsizetype items)
{
    return wanted > 0 ? std::min(wanted, int(items)) : items <= 25 ? int(items) : 10;
}

} // namespace parlour::quiz
