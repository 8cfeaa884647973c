#include "net/rig.h"

#include "storage/sharing.h"

#include <deque>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class RoomQuizTest : public QObject
{
    Q_OBJECT

    struct Hall
    {
        explicit Hall(int size)
        {
            must(SharingRepository(rig.database)
                     .add({.pack = exampleQuiz()}, Sharing{Audience::Public})
                     .wait());
            code = rig.room("'game': 'quiz', 'pack': 'test-quiz', 'options': {'rounds': 3, "
                            "'seconds': 20, 'order': 'written', 'speed': false}");
            screen.emplace(rig.port, code, "'name': 'Screen', 'wish': 'watch'");
            while (int(players.size()) < size)
                players.emplace_back(rig.port, code,
                                     QString("'name': 'Player %1'").arg(players.size()));
            screen->ask("start");
            awaitThat([&] { return screen->at("view.game.phase") == "ready"; }, "the deal");
            rig.pass(3s);
        }

        /// Choices are named, with | between them.
        QString answer(int player, const QString &given)
        {
            const QStringList choices =
                screen->at("view.game.question.choices").toVariant().toStringList();
            QStringList picks;
            for (const QString &choice : given.split('|'))
                picks.append(QString::number(choices.indexOf(choice)));
            return players[size_t(player)].sync().play("{'action': 'guess', 'picks': ["
                                                       + picks.join(',') + "]}");
        }

        QString goOn(Guest &asker, int round, const QString &phase)
        {
            const QString verdict =
                asker.ask("next", {{"match", asker.at("match.id")},
                                   {"move", QJsonObject{{"round", round}, {"phase", phase}}}});
            screen->sync();
            return verdict;
        }

        Rig rig;
        QString code;
        std::optional<Guest> screen;
        std::deque<Guest> players;
    };

private slots:
    void twoHundredAndFiftyEndWithTheRightStandingsThoughSomeDropOut()
    {
        constexpr int size = 250;
        Hall hall(size);
        QVERIFY(hall.rig.join(hall.code, "One too many").at("welcome.notice").isString());
        const QList<QStringList> answers{
            {"Whale", "Newt"}, {"Two|Seven", "Two"}, {"false", "true"}};
        const QList<int> everyOther{2, 5, 50};
        QList<int> right(size);
        const auto dropsOut = [](int player) { return player % 7 == 3; };

        for (int round = 0; round < 3; ++round) {
            hall.screen->sync();
            for (const int player : indexes(size)) {
                if (round > 0 && dropsOut(player)) {
                    hall.players[size_t(player)].cut();
                    continue;
                }
                const bool knows = player % everyOther[round] == 0;
                right[player] += int(knows);
                QCOMPARE(hall.answer(player, answers[round][knows ? 0 : 1]), "ok");
            }
            hall.goOn(*hall.screen, round + 1, "asking");
            QCOMPARE(hall.goOn(*hall.screen, round + 1, "revealed"), "ok");
        }

        QCOMPARE(hall.screen->at("view.ending.cause"), "finished");
        for (const int player : indexes(size)) {
            const int seat = hall.players[size_t(player)].at("match.seat").toInt();
            QCOMPARE(hall.screen->at(QString("view.result.%1.score").arg(seat)),
                     1000 * right[player]);
            if (!dropsOut(player))
                QCOMPARE(hall.players[size_t(player)].sync().at("view.game.own.place"),
                         1 + int(std::ranges::count_if(right, [&](int other) {
                             return other > right[player];
                         })));
        }
    }

    void aPlayersViewDoesNotGrowWithTheRoom()
    {
        const auto sizeAmong = [](int size) {
            Hall hall(size);
            hall.screen->sync();
            for (const int player : indexes(size))
                hall.answer(player, "Whale");
            return json::compact(hall.players[0].sync().at("view").toObject()).size();
        };
        QVERIFY(sizeAmong(70) < sizeAmong(6) + 20);
    }

    void nobodyHearsOfAnotherPlayersAnswer()
    {
        Hall hall(3);
        hall.screen->sync();
        const auto viewsTo = [](Guest &guest) {
            return guest.sync().frames.filter("\"view\"").size();
        };
        const qsizetype before = viewsTo(hall.players[1]);
        QCOMPARE(hall.players[0].sync().play("{'action': 'guess', 'text': 'Whale', 'round': 1}"),
                 "ok");
        QCOMPARE(viewsTo(hall.players[1]), before);
        QCOMPARE(hall.screen->sync().at("view.game.answered"), 1);
    }

    void itMovesOnByItselfOrOnceWhenItsOwnerSays()
    {
        Hall hall(2);
        QCOMPARE(hall.goOn(hall.players[0], 1, "asking"), "not-owner");
        QCOMPARE(hall.goOn(*hall.screen, 1, "asking"), "ok");
        hall.goOn(*hall.screen, 1, "asking");
        QCOMPARE(hall.screen->at("view.game.phase"), "revealed");
        hall.rig.pass(8s);
        QCOMPARE(hall.screen->sync().at("view.game.round"), 2);
    }
};

PARLOUR_TEST(RoomQuizTest)
#include "tst_quiz.moc"
