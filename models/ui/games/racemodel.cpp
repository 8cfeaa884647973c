#include "ui/games/racemodel.h"

#include "authoring/csvwriter.h"
#include "authoring/packfile.h"
#include "ui/engine.h"
#include "ui/pictureproviders.h"
#include "ui/services.h"
#include "ui/studio/studio.h"

namespace parlour {

int RacerRow::rightAnswers() const
{
    return int(std::ranges::count_if(racer.rounds, [](int points) { return points > 0; }));
}

void RaceModel::show(const QJsonObject &view, bool fresh)
{
    const chin::View whole = json::read<chin::View>(view).valueOr({});
    m_race = whole.race.value_or(chin::RaceView());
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

QList<QVariantList> RaceModel::resultsTable() const
{
    QList<chin::RacedFace> asAsked = m_race.faces;
    std::ranges::sort(asAsked, {}, &chin::RacedFace::round);
    QList<QVariantList> table{
        {tr("Place"), tr("Player"), tr("Points"), tr("Right answers"), tr("Rounds played")}};
    for (const chin::RacedFace &face : std::as_const(asAsked))
        table.first().append(face.name);

    for (const RacerRow &row : standings()) {
        table.append(
            {row.racer.place, row.name, row.racer.points, row.rightAnswers(), row.roundsRaced()});
        for (const int points : row.racer.rounds)
            table.last().append(points < 0 ? QVariant(QString()) : QVariant(points));
    }

    table.append(QVariantList());
    table.append({tr("Round"), tr("Face"), tr("Missed by"), tr("Out of")});
    for (const chin::RacedFace &face : m_race.faces)
        table.append({face.round, face.name, face.missed, face.asked});
    return table;
}

void RaceModel::saveResults(const QString &picked)
{
    const QString stem =
        "chin-race-" + Services::of(this).clock.wallTime().date().toString(Qt::ISODate);
    singleton<Studio>(qmlEngine(this))
        .save(picked,
              [stem, bytes = csvOf(resultsTable())](const QString &folder,
                                                    const Progress &) -> Expected<QString> {
                  const QString target = unusedPath(folder, stem, "csv");
                  const Expected<Done> saved = saveFile(target, bytes);
                  return saved ? Expected(target) : saved.error();
              });
}

} // namespace parlour
