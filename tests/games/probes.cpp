#include "games/probes.h"

#include "support/fixtures.h"

namespace parlour::test {

namespace {

QMap<QString, Probe (*)()> &probes()
{
    static QMap<QString, Probe (*)()> all;
    return all;
}

void comeAndGo(Match &match, Rng &rng, Millis now)
{
    if (rng.chance(6))
        match.apply({EntryKind::Forfeit, now, rng.below(match.seatCount())});
    if (const WholeRoom *room = match.wholeRoom(); room && rng.chance(6)) {
        QList<Cue> cues = room->cues();
        for (const Marked &player : room->markSheet().value_or(MarkSheet()).players) {
            if (player.accept)
                cues.append(*player.accept);
        }
        if (!cues.isEmpty())
            match.apply({EntryKind::Next, now, {}, json::write(rng.pick(cues))});
    }
    if (match.isDropIn() && rng.chance(1))
        match.apply({EntryKind::Strike, now, rng.below(match.seatCount())});
    if (!match.teams().isEmpty() && rng.chance(8))
        match.apply({.kind = rng.chance(50) ? EntryKind::Team : EntryKind::Join,
                     .time = now,
                     .seat = rng.below(std::min(match.seatCount() + 1, 6)),
                     .team = rng.below(3)});
    if (rng.chance(1))
        match.apply({EntryKind::Stop, now});
    if (rng.chance(25))
        match.apply({EntryKind::Join, now, rng.below(std::min(match.seatCount() + 1, 6))});
}

} // namespace

QString textOf(const Match &match, Viewer viewer)
{
    return QString::fromUtf8(json::compact(match.game().view(viewer)));
}

Setup inTwoTeams(Setup setup)
{
    for (const Seat seat : indexes(setup.seats.size()))
        setup.seats[seat].team = seat % 2;
    return setup;
}

QJsonValue boutIn(const QJsonObject &view)
{
    return view.contains("bracket") ? view["bout"]["game"] : view;
}

bool addProbe(const QString &game, Probe (*make)())
{
    probes().insert(game, make);
    return true;
}

Probe probeFor(const QString &game)
{
    if (!probes().contains(game))
        qFatal("Add tests/games/probe_%s.cpp.", qPrintable(game));
    return probes()[game]();
}

void playRandomly(Match &match, const Probe &probe, Rng &rng, Company company,
                  const MakeMove &attempt)
{
    constexpr int mostSteps = 20000;
    Millis now(0);
    for (int step = 0; step < mostSteps && !match.result(); ++step) {
        now += Millis(rng.below(1500));
        while (match.tick(now)) {}

        if (rng.chance(2) && !match.apply({EntryKind::Pause, now}))
            match.apply({EntryKind::Resume, now});

        if (company == Company::Restless)
            comeAndGo(match, rng, now);

        const Seat seat = rng.below(match.seatCount());
        const QJsonObject move = probe.randomMove(match.game().view(seat), rng);
        if (attempt)
            attempt(match, seat, move, now);
        else
            match.play(seat, match.movesBy(seat), move, now);
    }
}

} // namespace parlour::test
