#include "games/probes.h"

#include "games/chin/view.h"
#include "games/memory/view.h"
#include "games/quest/view.h"
#include "games/rps/view.h"
#include "games/tictactoe/view.h"
#include "support/fixtures.h"

namespace parlour::test {

namespace {

QString textOf(const Match &match, Viewer viewer)
{
    return QString::fromUtf8(json::compact(match.game().view(viewer)));
}

Probe memoryProbe()
{
    const PackPointer deck = share(deckOf(12).pack);
    const auto randomMove = [](const QJsonObject &view, Rng &rng) {
        return json::write(memory::Move{rng.between(-1, int(view["cells"].toArray().size()))});
    };

    const auto leak = [deck](const Match &match, Viewer viewer) -> QString {
        const auto view = *json::read<memory::View>(match.game().view(viewer));
        QStringList shown;
        for (const memory::CellView &cell : view.cells) {
            if (cell.face && cell.state == memory::CellState::Down)
                return "a face-down card";
            if (cell.face)
                shown.append(cell.face->name);
        }

        const QString text = textOf(match, viewer);
        for (const Card &card : deck->cards) {
            if (!shown.contains(card.side.name) && text.contains(card.side.name))
                return card.side.name;
        }
        return std::ranges::is_sorted(view.pictures) ? QString() : "the order of the deal";
    };

    return {{setupOf("memory", "{'rows': 3, 'columns': 3}"),
             setupOf("memory", "{'rows': 3, 'columns': 4, 'quickFlip': true}"),
             setupOf("memory", "{'mode': 'levels', 'level': 3}"),
             setupOf("memory", "{'mode': 'levels', 'level': 5}"),
             setupOf("memory", "{'mode': 'versus', 'rows': 3, 'columns': 3}", {"", ""}),
             setupOf("memory", "{'mode': 'versus', 'rows': 3, 'columns': 3}", {"", "", ""})},
            deck,
            randomMove,
            leak};
}

QString chinLeak(const Pack &pack, const Match &match, Viewer viewer)
{
    auto view = *json::read<chin::View>(match.game().view(viewer));
    if (!view.question)
        return match.movesBy(0) == 0 && match.game().picture("0") ? "a chin before its turn"
                                                                  : QString();
    if (view.question->reveal)
        return {};
    if (match.game().picture(view.question->ticket)->crop.height() > (view.race ? 0.8 : 0.6))
        return "more than the crop";

    const Face &face = pack.faces[view.question->description.toInt()];
    const QStringList unseenHints = face.hints.mid(view.question->hints.size());
    view.question->choices.clear();
    view.question->wrongGuesses.clear();
    if (view.race && viewer)
        view.race->racers[*viewer].answer.clear();
    const QString text = QString::fromUtf8(json::compact(json::write(view)));
    for (const QString &secret :
         face.names() + unseenHints + pack.media.values() + pack.media.keys()) {
        if (text.contains(secret))
            return secret;
    }
    return {};
}

Probe chinProbe()
{
    const PackPointer pack = share(facesOf(24));
    const auto randomMove = [pack](const QJsonObject &view, Rng &rng) {
        const QString answer = pack->faces[view["question"]["description"].toString().toInt()].name;
        const QStringList guesses{answer,       answer, answer,
                                  answer,       answer, answer,
                                  answer + 'x', "",     rng.pick(pack->faces).name};
        const auto action = rng.chance(60) ? chin::Action::Guess : chin::Action(rng.below(7));
        return json::write(chin::Move{action, rng.pick(guesses)});
    };
    return {{setupOf("chin", "{}"), setupOf("chin", "{'multipleChoice': true}"),
             setupOf("chin", "{'race': true}", {"", "", ""}),
             setupOf("chin", "{'race': true, 'multipleChoice': true, 'seconds': 5}", {"", ""}),
             setupOf("chin", "{'rounds': 2}", {"", ""}),
             setupOf("chin", "{'rounds': 2, 'forgiving': true}", {"", "", ""})},
            pack,
            randomMove,
            [pack](const Match &match, Viewer viewer) { return chinLeak(*pack, match, viewer); }};
}

Probe questProbe()
{
    const PackPointer pack = share(exampleCampaign());
    const auto randomMove = [](const QJsonObject &, Rng &rng) {
        return json::write(quest::Move{quest::Action(rng.below(4)), rng.between(-1, 2)});
    };

    const auto leak = [pack](const Match &match, Viewer viewer) -> QString {
        const QString text = textOf(match, viewer);
        for (const campaign::Quest &quest : pack->campaign.quests) {
            for (const campaign::Choice &choice : quest.opening.choices) {
                if (text.contains(choice.consequence.result)
                    && !text.contains("\"chosen\":\"" + choice.description))
                    return "the result of " + choice.id;
            }
        }
        return {};
    };
    return {
        {setupOf("quest", "{}"), setupOf("quest", "{'class': 'otter'}")}, pack, randomMove, leak};
}

Probe rpsProbe()
{
    const auto randomMove = [](const QJsonObject &, Rng &rng) {
        return json::write(rps::Move{rps::Hand(rng.below(3))});
    };

    // Had the latest throw been another, nobody else's view may be different.
    const auto leak = [](const Match &match, Viewer viewer) -> QString {
        QList<Entry> log = match.log();
        if (log.isEmpty() || log.last().kind != EntryKind::Move || log.last().seat == viewer)
            return {};
        const rps::Hand thrown = json::read<rps::Move>(log.last().move)->hand;
        log.last().move = json::write(rps::Move{rps::winnerOver(thrown)});
        const Expected<Match> other = Match::replay(match.setup(), nullptr, log);
        return textOf(*other, viewer) == textOf(match, viewer) ? QString() : "a throw";
    };

    return {{setupOf("rps", "{'bestOf': 1}", {"", ""}), setupOf("rps", "{'bestOf': 5}", {"", ""})},
            nullptr,
            randomMove,
            leak};
}

Probe ticTacToeProbe()
{
    const auto randomMove = [](const QJsonObject &view, Rng &rng) {
        const QString boards = view["boards"].toString();
        const int board = rng.chance(80) ? int(boards.indexOf('+')) : rng.below(boards.size());
        return json::write(tictactoe::Move{9 * board + rng.between(-1, 9)});
    };
    const auto leak = [](const Match &match, Viewer viewer) -> QString {
        return textOf(match, viewer) == textOf(match, {}) ? QString()
                                                          : "more than a spectator sees";
    };
    return {{setupOf("tictactoe", "{'ultimate': true}", {"", ""}),
             setupOf("tictactoe", "{}", {"", ""})},
            nullptr,
            randomMove,
            leak};
}

void comeAndGo(Match &match, Rng &rng, Millis now)
{
    if (rng.chance(6))
        match.apply({EntryKind::Forfeit, now, rng.below(match.seatCount())});
    if (rng.chance(1))
        match.apply({EntryKind::Stop, now});
    if (rng.chance(25))
        match.apply({EntryKind::Join, now, rng.below(std::min(match.seatCount() + 1, 6))});
}

} // namespace

Probe probeFor(const QString &game)
{
    static const QMap<QString, Probe (*)()> probes{{"chin", chinProbe},
                                                   {"memory", memoryProbe},
                                                   {"quest", questProbe},
                                                   {"rps", rpsProbe},
                                                   {"tictactoe", ticTacToeProbe}};
    if (!probes.contains(game))
        qFatal("Add a probe for %s to tests/games/probes.cpp.", qPrintable(game));
    return probes[game]();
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
