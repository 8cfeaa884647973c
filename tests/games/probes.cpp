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
    if (const QJsonObject view = match.game().view({}); view.contains("round") && rng.chance(5))
        match.apply(
            {EntryKind::Next, now, {}, {{"round", view["round"]}, {"phase", view["phase"]}}});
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
                  const Attempt &attempt)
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
