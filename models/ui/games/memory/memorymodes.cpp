#include "ui/games/memory/memorymodes.h"

#include "ui/app/services.h"

namespace parlour {

namespace {

memory::Challenge nearestLevel(int level)
{
    return memory::levelAt(std::clamp(level, 1, memory::levelCount));
}

} // namespace

void MemoryModes::ask()
{
    services().scores.bests(profileId(), "memory").then(this, [this](const auto &bests) {
        takeBests(bests);
    });
}

void MemoryModes::takeBests(const QList<PersonalBest> &bests)
{
    // By level, with or without its twist.
    QHash<int, int> stars;
    m_bestTimes.clear();
    for (const PersonalBest &best : bests) {
        if (best.board.section('/', 1, 1) == json::nameOf(memory::Mode::Levels)) {
            int &most = stars[best.board.section('/', 2, 2).toInt()];
            most = std::max(most, best.stars);
        }
        if (best.time)
            m_bestTimes.insert(best.board, qint64(best.time->count()));
    }

    m_reached = 1;
    for (int level = 1; level < memory::levelCount; ++level)
        m_reached = stars.value(level) > 0 ? level + 1 : m_reached;

    QList<LevelRow> rows;
    for (int level = 1; level <= memory::levelCount; ++level)
        rows.append({level, stars.value(level), level > m_reached});
    m_levels.assign(rows);
    markLoaded();
    emit answered();
}

QString MemoryModes::describeLevel(int level, bool untimed)
{
    const memory::Challenge challenge = nearestLevel(level);
    QStringList parts{QString("%1 × %2").arg(challenge.grid.rows).arg(challenge.grid.columns)};
    if (const qint64 peek = challenge.peek.count())
        parts.append(tr("%n-second peek", nullptr, int(peek)));
    if (const qint64 limit = challenge.timeLimit.count(); limit > 0 && !untimed)
        parts.append(tr("%1 on the clock").arg(QTime(0, 0).addSecs(int(limit)).toString("m:ss")));
    if (challenge.revealLimit > 0)
        parts.append(tr("%n flip(s)", nullptr, challenge.revealLimit));
    return parts.join(" · ");
}

QString MemoryModes::twistAt(int level)
{
    return json::nameOf(nearestLevel(level).twist);
}

int MemoryModes::pairsAt(int level)
{
    return nearestLevel(level).sets();
}

int MemoryModes::mostHeadStart(int rows, int columns)
{
    return std::clamp(memory::Grid{rows, columns}.pairs() / 2, 1,
                      memory::Options::longestHeadStart);
}

QString MemoryModes::boardFor(const QVariantMap &options, int seats)
{
    const auto read = json::read<memory::Options>(QJsonObject::fromVariantMap(options));
    if (!read)
        return {};
    return memory::boardKey(*read,
                            read->mode == memory::Mode::Levels ? nearestLevel(read->level)
                                                               : memory::Challenge{read->grid},
                            seats);
}

QVariantList MemoryModes::gridsFor(int deckSize)
{
    return json::Writer::write(memory::gridsFor(deckSize)).toArray().toVariantList();
}

} // namespace parlour
