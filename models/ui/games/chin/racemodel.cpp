#include "ui/games/chin/racemodel.h"

#include "ui/media/pictureproviders.h"

namespace parlour {

void RaceModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<chin::View> next = read<chin::View>(view);
    if (!next)
        return;

    const chin::View &whole = *next;
    m_race = whole.race.value_or(chin::RaceView());
    m_own = m_race.own.value_or(rounds::Own());
    m_top.assign(leaderRows(*session(), m_race.top));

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

} // namespace parlour
