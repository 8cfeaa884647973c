// The questions of a quiz. Pictures and sounds are paths inside the pack.
#pragma once

#include "packs/json.h"

namespace parlour {

enum class QuestionKind { Choice, Several, TrueFalse, Typed, Number, Order };

constexpr auto jsonNames(QuestionKind)
{
    return std::array{"choice", "several", "trueFalse", "typed", "number", "order"};
}

struct QuizQuestion
{
    static constexpr int mostChoices = 6;
    static constexpr int fewestSeconds = 5;
    static constexpr int mostSeconds = 300;

    QString text;
    QString image;
    QString sound;
    /// In place of the time that the game is set to.
    std::optional<int> seconds;
    QString explanation;

    // Which of these it has decides its kind.

    /// With no `wrong`, the answer is typed, and any of these will do.
    QStringList right;
    QStringList wrong;
    /// Set if the choices are not to be shuffled: the place of each right one, from 1.
    QList<int> rightAt;
    std::optional<bool> isTrue;
    std::optional<double> number;
    std::optional<double> tolerance;
    std::optional<bool> nearest;
    /// In the right order.
    QStringList order;

    QuestionKind kind() const;
    /// The right and the wrong ones together: as `rightAt` says, or else the right ones first.
    QStringList choices() const;
    /// From choices in their order, and the places of the right ones, from 0.
    void setChoices(const QStringList &all, const QList<int> &rightOnes, bool keepOrder);
    /// Whether `rightAt` is empty, or has a place of its own for each right one.
    bool hasSoundPlaces() const;
    /// Whether it has what its kind needs. A game leaves out any other.
    bool canBeAsked() const;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("image", self.image);
        field("sound", self.sound);
        field("seconds", self.seconds);
        field("explanation", self.explanation);
        field("right", self.right);
        field("wrong", self.wrong);
        field("rightAt", self.rightAt);
        field("isTrue", self.isTrue);
        field("number", self.number);
        field("tolerance", self.tolerance);
        field("nearest", self.nearest);
        field("order", self.order);
    }
};

} // namespace parlour
