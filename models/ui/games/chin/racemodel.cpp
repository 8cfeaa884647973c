#include "ui/games/chin/racemodel.h"

#include "authoring/csvwriter.h"
#include "games/chin/racereport.h"
#include "tables/clock.h"
#include "ui/media/pictureproviders.h"

namespace parlour {

void RaceModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<chin::View> next = read<chin::View>(view);
    if (!next)
        return;

    const chin::View &whole = *next;
    m_race = whole.race.value_or(chin::RaceView());
    if (fresh)
        m_reported.clear();
    m_reported.insert(m_race.round, view);
    m_own = m_race.racers.value(session()->ownSeats().value(0, -1));
    m_racers.assign(standings());

    QList<chin::RacedFace> faces = m_race.faces;
    faces.removeIf([](const chin::RacedFace &face) { return face.missed == 0; });
    for (chin::RacedFace &face : faces)
        face.picture = pictureUrl(face.picture);
    m_missed.assign(faces);
    watch(whole.stopwatch);
    emit changed();
    if (std::exchange(m_phase, whole.phase) == chin::Phase::Asking && !fresh
        && m_phase == chin::Phase::Revealed)
        emit revealed();
}

QList<RacerRow> RaceModel::standings() const
{
    const QStringList names = session()->names();
    const QStringList avatars = session()->avatars();
    QList<RacerRow> rows;
    for (Seat seat = 0; seat < m_race.racers.size(); ++seat)
        rows.append({m_race.racers[seat], names.value(seat), avatars.value(seat), isOwn(seat)});
    std::ranges::stable_sort(rows, {}, [](const RacerRow &row) { return row.racer.place; });
    return rows;
}

int RaceModel::racing() const
{
    return int(std::ranges::count(m_race.racers, true, &chin::Racer::racing));
}

int RaceModel::answered() const
{
    return int(std::ranges::count_if(
        m_race.racers, [](const chin::Racer &racer) { return racer.racing && racer.answered; }));
}

void RaceModel::saveResults(Jobs *jobs, const QString &picked)
{
    const QString stem = "chin-race-" + session()->clock().wallTime().date().toString(Qt::ISODate);
    jobs->saveCsv(picked, stem, [names = session()->names(), views = m_reported.values()] {
        return csvOf(chin::raceReport(names, views));
    });
}

} // namespace parlour
