#include "games/chin/racereport.h"

#include "games/chin/view.h"
#include "games/rng.h"
#include "packs/tr.h"

namespace parlour::chin {

namespace {

using Rows = QList<QVariantList>;

QList<RacedFace> asAsked(QList<RacedFace> faces)
{
    std::ranges::sort(faces, {}, &RacedFace::round);
    return faces;
}

Rows pointsByRound(const QStringList &names, const RaceView &race)
{
    Rows rows{{Tr::tr("Place"), Tr::tr("Player"), Tr::tr("Points"), Tr::tr("Right answers"),
               Tr::tr("Rounds played")}};
    for (const RacedFace &face : asAsked(race.faces))
        rows.first().append(face.name);

    QList<Seat> seats = indexes(race.racers.size());
    std::ranges::stable_sort(seats, {}, [&](Seat seat) { return race.racers[seat].place; });
    for (const Seat seat : std::as_const(seats)) {
        const Racer &racer = race.racers[seat];
        rows.append({racer.place, names.value(seat), racer.points, racer.rightAnswers(),
                     racer.roundsRaced()});
        for (const int points : racer.rounds)
            rows.last().append(points < 0 ? QVariant(QString()) : QVariant(points));
    }
    return rows;
}

Rows mostMissed(const RaceView &race)
{
    Rows rows{{Tr::tr("Round"), Tr::tr("Face"), Tr::tr("Missed by"), Tr::tr("Out of")}};
    for (const RacedFace &face : race.faces)
        rows.append({face.round, face.name, face.missed, face.asked});
    return rows;
}

Rows everyAnswer(const QStringList &names, const RaceView &race,
                 const QMap<int, QList<Racer>> &revealed)
{
    Rows rows{
        {Tr::tr("Round"), Tr::tr("Face"), Tr::tr("Player"), Tr::tr("Answer"), Tr::tr("Points")}};
    for (const RacedFace &face : asAsked(race.faces)) {
        const QList<Racer> racers = revealed.value(face.round);
        for (Seat seat = 0; seat < racers.size(); ++seat) {
            if (race.racers.value(seat).rounds.value(face.round - 1, -1) >= 0)
                rows.append({face.round, face.name, names.value(seat), racers[seat].answer,
                             racers[seat].gained});
        }
    }
    return rows;
}

} // namespace

QList<QVariantList> raceReport(const QStringList &names, const QList<QJsonObject> &views)
{
    RaceView race;
    QMap<int, QList<Racer>> revealed;
    for (const QJsonObject &object : views) {
        const Expected<View> view = json::read<View>(object);
        if (!view || !view->race)
            return {};
        race = *view->race;
        if (view->phase == Phase::Revealed)
            revealed.insert(race.round, race.racers);
    }

    const Rows gap(1);
    return pointsByRound(names, race) + gap + mostMissed(race) + gap
         + everyAnswer(names, race, revealed);
}

} // namespace parlour::chin
