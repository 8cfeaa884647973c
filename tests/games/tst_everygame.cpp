#include "games/probes.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace parlour;
using namespace parlour::test;

class EveryGameTest : public QObject
{
    Q_OBJECT

    static constexpr int seedsPerSetup = 3;

    static QList<Viewer> viewersOf(const Match &match)
    {
        QList<Viewer> viewers{std::nullopt};
        for (const Seat seat : indexes(match.setup().seats.size()))
            viewers.append(seat);
        return viewers;
    }

    static QJsonArray allViews(const Match &match)
    {
        QJsonArray views;
        for (const Viewer viewer : viewersOf(match))
            views.append(json::write(match.view(viewer)));
        return views;
    }

    struct Recording
    {
        Setup setup;
        QList<Entry> log;
        QJsonObject lastView;

        static void fields(auto &self, auto &&field)
        {
            field("setup", self.setup);
            field("log", self.log);
            field("lastView", self.lastView);
        }
    };

    void record(const QString &file) const
    {
        QByteArray lines;
        for (const Setup &setup : m_probe.setups) {
            Match match = must(Match::start(setup, m_probe.pack));
            Rng rng("recording", file.section('/', -1));
            playRandomly(match, m_probe, rng);
            const Recording recording{setup, match.log(), json::write(match.view({}))};
            lines += json::compact(json::write(recording)) + '\n';
        }
        writeFile(file, lines);
    }

    void forEachMatch(const std::function<void(Match &, Rng &)> &check) const
    {
        for (Setup setup : m_probe.setups) {
            for (int seed = 0; seed < seedsPerSetup && !QTest::currentTestFailed(); ++seed) {
                setup.seed = "secret-seed-" + QString::number(seed);
                Match match = must(Match::start(setup, m_probe.pack));
                Rng rng(setup.seed, "test");
                check(match, rng);
            }
        }
    }

    const GameKind *m_kind = nullptr;
    Probe m_probe;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("game");
        for (const GameKind &kind : catalogue())
            QTest::newRow(qPrintable(kind.id)) << kind.id;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, game);
        m_kind = findGame(game);
        m_probe = probeFor(game);
    }

    void randomPlayEndsWithAResultForEachSeat()
    {
        forEachMatch([&](Match &match, Rng &rng) {
            playRandomly(match, m_probe, rng);
            QVERIFY(match.result());
            QCOMPARE(match.result()->size(), match.setup().seats.size());
            QVERIFY(!match.deadline());
            QVERIFY(m_kind->board(match.setup(), m_probe.pack).key.startsWith(m_kind->id + '/'));

            const QJsonObject move = m_probe.randomMove(match.game().view(0), rng);
            QCOMPARE(match.play(0, match.movesBy(0), move, match.time())->code, "over");
        });
    }

    void refusedMoveChangesNothing()
    {
        int refusals = 0;
        const auto attempt = [&](Match &match, Seat seat, const QJsonObject &move, Millis now) {
            const QJsonArray before = allViews(match);
            if (const auto refusal = match.play(seat, match.movesBy(seat), move, now)) {
                ++refusals;
                QVERIFY(!refusal->code.isEmpty() && !refusal->message.isEmpty());
                QCOMPARE(allViews(match), before);
            }
        };
        forEachMatch([&](Match &match, Rng &rng) { playRandomly(match, m_probe, rng, attempt); });
        QVERIFY(refusals > 0);
    }

    // The log holds no refused move, so this also shows that they leave no hidden trace.
    void replayGivesTheSameViewsAtEveryPoint()
    {
        forEachMatch([&](Match &match, Rng &rng) {
            QMap<qsizetype, QJsonArray> live;
            playRandomly(match, m_probe, rng,
                         [&](Match &, Seat seat, const auto &move, Millis now) {
                             live[match.log().size()] = allViews(match);
                             match.play(seat, match.movesBy(seat), move, now);
                             live[match.log().size()] = allViews(match);
                         });

            QList<Entry> stored;
            for (const Entry &entry : match.log())
                stored.append(must(json::read<Entry>(json::write(entry))));
            must(Match::replay(match.setup(), m_probe.pack, stored, [&](const Match &replayed) {
                if (live.contains(replayed.log().size()))
                    QCOMPARE(allViews(replayed), live.take(replayed.log().size()));
            }));
            QVERIFY(live.isEmpty());
        });
    }

    void noViewShowsASecret()
    {
        forEachMatch([&](Match &match, Rng &rng) {
            playRandomly(match, m_probe, rng);
            must(Match::replay(match.setup(), m_probe.pack, match.log(), [&](const Match &step) {
                QVERIFY(!QJsonDocument(allViews(step)).toJson().contains("secret-seed"));
                for (const Viewer viewer : viewersOf(step))
                    QCOMPARE(m_probe.leak(step, viewer), "");
            }));
        });
    }

    void junkIsRefused()
    {
        Match match = must(Match::start(m_probe.setups.first(), m_probe.pack));
        QCOMPARE(match.play(0, 0, {}, {})->code, "malformed");

        Rng rng("junk", "test");
        QJsonObject move = m_probe.randomMove(match.game().view(0), rng);
        QCOMPARE(match.play(99, 0, move, {})->code, "no-such-seat");
        for (const QString &key : move.keys())
            move[key] = QJsonArray{1};
        QCOMPARE(match.play(0, 0, move, {})->code, "malformed");
        QVERIFY(match.log().isEmpty());
    }

    void botsPlayOnlyLegalMovesToTheEnd()
    {
        for (const QString &kind : m_kind->bots) {
            Setup setup = m_probe.setups.last();
            Match match = must(Match::start(setup, m_probe.pack));
            std::vector<std::unique_ptr<Bot>> bots;
            for (const Seat seat : indexes(setup.seats.size()))
                bots.push_back(m_kind->createBot(kind, seat, Rng("bots", QString::number(seat)),
                                                 m_probe.pack));

            while (!match.result()) {
                QMap<Seat, Plan> plans;
                for (const Seat seat : indexes(setup.seats.size())) {
                    if (const auto plan = bots[size_t(seat)]->see(match.game().view(seat)))
                        plans[seat] = *plan;
                }
                if (plans.isEmpty()) {
                    QVERIFY(match.tick(Millis::max()));
                    continue;
                }
                const Seat seat = plans.firstKey();
                QVERIFY(match.game().awaits(seat));
                QVERIFY(!match.play(seat, match.movesBy(seat), plans[seat].move(), match.time()));
            }
        }
    }

    // PARLOUR_RECORD=1 writes a file that is missing. One that exists is never rewritten.
    void recordedMatchesOfEveryRulesVersionStillReplay()
    {
        for (int version = 1; version <= m_kind->rulesVersion; ++version) {
            const QString file = QString(PARLOUR_SOURCE_DIR "/tests/games/recorded/%1-v%2.jsonl")
                                     .arg(m_kind->id, QString::number(version));
            if (qEnvironmentVariableIsSet("PARLOUR_RECORD") && !QFile::exists(file))
                record(file);

            for (const QByteArray &line : readFile(file).trimmed().split('\n')) {
                const auto recording = must(json::read<Recording>(must(json::parse(line))));
                const Match match =
                    must(Match::replay(recording.setup, m_probe.pack, recording.log));
                QVERIFY(holdsAllOf(json::write(match.view({})), recording.lastView));
            }
        }
    }
};

PARLOUR_TEST(EveryGameTest)
#include "tst_everygame.moc"
