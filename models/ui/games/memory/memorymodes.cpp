#include "ui/games/memory/memorymodes.h"

#include "ui/app/services.h"

namespace parlour {

void MemoryModes::ask()
{
    if (m_today.isEmpty())
        watchDate();
    services()
        .matches
        .hasTried(profileId(),
                  memory::boardKey({.mode = memory::Mode::Daily, .date = today()}, {}, 1))
        .then(this, [this](bool tried) { m_triedToday = tried; });
    services().scores.bests(profileId(), "memory").then(this, [this](const auto &bests) {
        takeBests(bests);
    });
}

void MemoryModes::takeBests(const QList<PersonalBest> &bests)
{
    QHash<QString, int> stars;
    m_bestTimes.clear();
    for (const PersonalBest &best : bests) {
        stars.insert(best.board, best.stars);
        if (best.time)
            m_bestTimes.insert(best.board, qint64(best.time->count()));
    }

    const int count = int(memory::levels().size());
    const auto starsAt = [&](int level) {
        return stars.value(memory::boardKey({.mode = memory::Mode::Levels, .level = level}, {}, 1));
    };
    m_reached = 1;
    for (int level = 1; level < count; ++level)
        m_reached = starsAt(level) > 0 ? level + 1 : m_reached;

    QList<LevelRow> rows;
    for (int level = 1; level <= count; ++level)
        rows.append({level, starsAt(level), level > m_reached});
    m_levels.assign(rows);
    markLoaded();
    emit answered();
}

// It looks again and again, as a timer set for midnight would not count a night's sleep.
void MemoryModes::watchDate()
{
    const QString date = services().clock.wallTime().date().toString(Qt::ISODate);
    const QString before = std::exchange(m_today, date);
    if (!before.isEmpty() && before != date)
        emit questionChanged();
    services().clock.after(std::chrono::seconds(10), this, [this] { watchDate(); });
}

QString MemoryModes::describeLevel(int level, bool untimed)
{
    const memory::Challenge challenge = memory::levels().value(level - 1);
    QStringList parts{QString("%1 × %2").arg(challenge.grid.rows).arg(challenge.grid.columns)};
    if (const qint64 peek = challenge.peek.count())
        parts.append(tr("%n-second peek", nullptr, int(peek)));
    if (const qint64 limit = challenge.timeLimit.count(); limit > 0 && !untimed)
        parts.append(tr("%1 on the clock").arg(QTime(0, 0).addSecs(int(limit)).toString("m:ss")));
    if (challenge.revealLimit > 0)
        parts.append(tr("%n reveal(s)", nullptr, challenge.revealLimit));
    return parts.join(" · ");
}

int MemoryModes::pairsAt(int level)
{
    const memory::Grid grid = memory::levels().value(level - 1).grid;
    return grid.rows * grid.columns / 2;
}

QString MemoryModes::boardFor(const QVariantMap &options, int seats)
{
    const auto read = json::read<memory::Options>(QJsonObject::fromVariantMap(options));
    return read ? memory::boardKey(*read, read->grid, seats) : QString();
}

QVariantList MemoryModes::gridsFor(int deckSize)
{
    return json::Writer::write(memory::gridsFor(deckSize)).toArray().toVariantList();
}

} // namespace parlour
