#include "games/quiz/practice.h"

namespace parlour::quiz {

QList<int> itemsToPractise(const QList<int> &items, const QHash<int, bool> &known, int count,
                           Rng &rng)
{
    QList<int> missed;
    QList<int> unseen;
    QList<int> learnt;
    for (const int item : items)
        (!known.contains(item) ? unseen : known[item] ? learnt : missed).append(item);

    unseen = unseen.mid(0, std::max<qsizetype>(0, count - missed.size()));
    for (QList<int> *group : {&missed, &unseen, &learnt})
        rng.shuffle(*group);
    return (missed + unseen + learnt).mid(0, count);
}

} // namespace parlour::quiz
