#include "packs/quiz.h"

#include <QSet>
#include <algorithm>

namespace parlour {

QuestionKind QuizQuestion::kind() const
{
    if (isTrue)
        return QuestionKind::TrueFalse;
    if (number || tolerance || nearest)
        return QuestionKind::Number;
    if (!order.isEmpty())
        return QuestionKind::Order;
    if (wrong.isEmpty())
        return QuestionKind::Typed;
    return right.size() > 1 ? QuestionKind::Several : QuestionKind::Choice;
}

bool QuizQuestion::hasSoundPlaces() const
{
    const auto exists = [this](int place) {
        return place >= 1 && place <= right.size() + wrong.size();
    };
    return rightAt.isEmpty()
        || (rightAt.size() == right.size() && std::ranges::all_of(rightAt, exists)
            && QSet<int>(rightAt.begin(), rightAt.end()).size() == rightAt.size());
}

QStringList QuizQuestion::choices() const
{
    if (rightAt.isEmpty() || !hasSoundPlaces())
        return right + wrong;
    QStringList all;
    for (QStringList others = wrong; all.size() < right.size() + wrong.size();) {
        const qsizetype which = rightAt.indexOf(all.size() + 1);
        all.append(which < 0 ? others.takeFirst() : right[which]);
    }
    return all;
}

void QuizQuestion::setChoices(const QStringList &all, const QList<int> &rightOnes, bool keepOrder)
{
    right.clear();
    wrong.clear();
    rightAt.clear();
    for (int place = 0; place < all.size(); ++place) {
        if (all[place].trimmed().isEmpty())
            continue;
        (rightOnes.contains(place) ? right : wrong).append(all[place]);
        if (keepOrder && rightOnes.contains(place))
            rightAt.append(int(right.size() + wrong.size()));
    }
}

bool QuizQuestion::canBeAsked() const
{
    const auto isBlank = [](const QString &words) { return words.trimmed().isEmpty(); };
    if (isBlank(text) && image.isEmpty() && sound.isEmpty())
        return false;
    switch (kind()) {
    case QuestionKind::TrueFalse:
        return true;
    case QuestionKind::Number:
        return number.has_value();
    case QuestionKind::Order:
        return order.size() >= 2 && order.size() <= mostChoices
            && std::ranges::none_of(order, isBlank);
    default:
        return !right.isEmpty() && std::ranges::none_of(right + wrong, isBlank)
            && (wrong.isEmpty() || right.size() + wrong.size() <= mostChoices);
    }
}

} // namespace parlour
