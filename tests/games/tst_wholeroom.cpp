#include "games/knockout/view.h"
#include "games/memory/view.h"
#include "games/quest/view.h"
#include "games/quiz/view.h"
#include "games/rps/view.h"
#include "games/tictactoe/view.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class WholeRoomTest : public QObject
{
    Q_OBJECT

    using Action = Cue::Action;

    /// Just after its countdown. With `teams`, a digit for each seat.
    template<typename View>
    struct Room : Playing<View>
    {
        Room(const QString &game, const QString &options, int players, const PackPointer &pack = {},
             const QString &teams = {})
            : Playing<View>(
                Match::start(seated(setupOf(game, options, QStringList(players, "")), teams), pack))
        {
            this->wait(3s);
        }

        static Setup seated(Setup setup, const QString &teams)
        {
            for (const Seat seat : indexes(teams.size()))
                setup.seats[seat].team = teams[seat].digitValue();
            return setup;
        }

        bool enter(EntryKind kind, Seat seat, std::optional<int> team = {})
        {
            return !this->match.apply(
                {.kind = kind, .time = this->now, .seat = seat, .team = team});
        }

        bool follow(Action action, std::optional<int> index = {})
        {
            Cue cue = this->match.wholeRoom()->cues().last();
            cue.action = action;
            cue.index = index;
            return !this->match.apply({EntryKind::Next, this->now, {}, json::write(cue)});
        }
    };

    /// Each of its questions is typed, and the answer is "yes".
    struct Quiz : Room<quiz::View>
    {
        Quiz(int players, const QString &teams = {})
            : Room("quiz", "{'paced': true, 'speed': false, 'seconds': 20, 'order': 'written'}",
                   players, pack(), teams)
        {}

        static PackPointer pack()
        {
            Pack pack{.id = "yes", .kind = PackKind::Quiz, .title = "Yes"};
            for (const int number : indexes(3))
                pack.questions.append(
                    {.text = "Question " + QString::number(number), .right = {"yes"}});
            return share(pack);
        }

        /// By seat, with spaces between. A dash is no answer.
        void answer(const QString &answers)
        {
            const QStringList texts = answers.split(' ');
            for (const Seat seat : indexes(texts.size())) {
                if (texts[seat] != "-")
                    QCOMPARE(play(seat, quiz::Move{.text = texts[seat]}), "");
            }
        }

        QList<int> teamPoints() const
        {
            QList<int> points(match.teamStandings().size());
            for (const TeamStanding &standing : match.teamStandings())
                points[standing.team] = standing.points;
            return points;
        }
    };

    using Cup = Room<knockout::View>;

    /// The lower seat wins each bout.
    static void playRound(Cup &cup)
    {
        for (const knockout::Pairing &pairing : cup.view().bracket.value(cup.view().round - 1)) {
            if (pairing.winner)
                continue;
            cup.play(std::min(*pairing.first, *pairing.second), rps::Move{rps::Hand::Paper});
            cup.play(std::max(*pairing.first, *pairing.second), rps::Move{rps::Hand::Rock});
        }
        cup.wait(5s);
    }

    static void drawGame(Cup &cup, Seat slow)
    {
        for (const int cell : {0, 1, 2, 4, 3, 5, 7, 6, 8}) {
            const Seat mover = cup.match.awaits(0) ? 0 : 1;
            cup.wait(mover == slow ? 2s : 1s);
            QCOMPARE(cup.play(mover, tictactoe::Move{cell}), "");
        }
    }

    /// Returns the faces in the order in which they lay.
    static QStringList clearBoard(Room<memory::View> &room, Seat seat)
    {
        QStringList faces;
        for (const int cell : indexes(room.view(seat).cells.size())) {
            room.play(seat, memory::Move{cell});
            faces.append(room.view(seat).cells[cell].face->name);
        }
        for (const QString &face : std::as_const(faces)) {
            room.wait(2s);
            room.play(seat, memory::Move{int(faces.indexOf(face))});
            room.play(seat, memory::Move{int(faces.lastIndexOf(face))});
        }
        return faces;
    }

private slots:
    void pacedGameWaitsAndTheHostSkipsAndAddsTime()
    {
        Quiz room(2);
        room.wait(19s);
        QVERIFY(room.follow(Action::MoreTime));
        room.wait(15s);
        room.answer("yes");
        room.wait(1s);
        QCOMPARE(room.view().phase, quiz::Phase::Revealed);
        room.wait(1h);
        QCOMPARE(room.view().round, 1);

        QVERIFY(room.follow(Action::Next));
        room.answer("yes");
        QVERIFY(room.follow(Action::Skip));
        QCOMPARE(room.view().round, 3);
        QCOMPARE(std::pair(room.view(0).own->points, room.view(0).own->asked), std::pair(1000, 1));
    }

    void answerThatIsCountedAfterAllCountsForAllWhoTypedIt()
    {
        Quiz room(4);
        room.answer("yep YEP no");
        QVERIFY(!room.follow(Action::Accept, 0));
        QVERIFY(room.follow(Action::Reveal));
        QVERIFY(!room.follow(Action::Accept, 3) && room.follow(Action::Accept, 0));
        for (const Seat seat : indexes(4))
            QCOMPARE(room.view(seat).own->points, seat < 2 ? 1000 : 0);
    }

    void nobodyIsShownAsLastOrWrong()
    {
        Quiz room(8);
        room.answer("yes yes yes yes yes yes yes nope");
        QCOMPARE(room.view().top.size(), 5);
        for (const Viewer viewer : {Viewer(), Viewer(0)})
            QVERIFY(!json::compact(room.match.game().view(viewer)).contains("nope"));

        Quiz few(4);
        few.answer("yes yes yes yes");
        few.follow(Action::Next);
        few.answer("yes yes yes nope");
        QCOMPARE(few.view().top.size(), 3);
    }

    void teamsSizeGivesItNoEdgeAndALatecomerCostsItNothing()
    {
        Quiz room(6, "001111");
        room.answer("yes no yes yes no no");
        QCOMPARE(room.teamPoints(), QList({500, 500}));
        QVERIFY(room.enter(EntryKind::Join, 6, 0));
        QCOMPARE(room.teamPoints(), QList({500, 500}));

        room.follow(Action::Next);
        room.answer("yes yes yes yes yes no yes");
        QCOMPARE(room.teamPoints(), QList({1500, 1250}));
        QVERIFY(!room.match.apply({EntryKind::Stop, room.now}));
        const MatchEnding ending = *room.match.view({}).ending;
        QCOMPARE(ending.teams, QList{0});
        QCOMPARE(ending.winners, QList({0, 1, 6}));
        QCOMPARE(ending.podium.last().teams, QList{1});
    }

    void seatThatIsStruckOutCountsForNothingAndCannotReturn()
    {
        Quiz room(3, "001");
        room.answer("yes no no");
        QVERIFY(room.enter(EntryKind::Strike, 0));
        QVERIFY(room.view().top.isEmpty() && !room.enter(EntryKind::Join, 0));
        QCOMPARE(room.teamPoints(), QList({0, 0}));
    }

    void knockOutOfAnyNumberHasByesOnlyInItsFirstRoundAndOneWinner()
    {
        for (const int players : {2, 3, 5, 8, 13, 30}) {
            Cup cup("rps", "{'knockout': true, 'bestOf': 1, 'paced': true}", players);
            const QList<knockout::Pairing> first = cup.view().bracket.first();
            QCOMPARE(std::ranges::count(first, knockout::By::Bye, &knockout::Pairing::by),
                     2 * first.size() - players);
            for (int round = 1; round < cup.view().rounds; ++round) {
                playRound(cup);
                QVERIFY(cup.follow(Action::Next));
            }
            for (const Seat seat : indexes(players))
                QVERIFY(cup.view(seat).bout->pairing.has(0));
            playRound(cup);
            QCOMPARE(cup.match.view({}).ending->winners, QList{0});
        }
    }

    void drawnBoutIsPlayedAgainAndThenGoesToTheQuicker()
    {
        for (const Seat slow : {0, 1}) {
            Cup cup("tictactoe", "{'knockout': true}", 2);
            drawGame(cup, slow);
            QVERIFY(cup.view().bout->drawn);
            cup.wait(2s);
            drawGame(cup, slow);
            QCOMPARE(cup.view().bracket[0][0].by, knockout::By::Speed);
            QCOMPARE(cup.match.view({}).ending->winners, QList{1 - slow});
        }
    }

    void latecomerTakesAByeAndWhoeverLeavesOrStallsIsOut()
    {
        Cup cup("rps", "{'knockout': true, 'bestOf': 1, 'paced': true}", 3);
        QVERIFY(cup.enter(EntryKind::Join, 3) && cup.enter(EntryKind::Join, 4));
        QCOMPARE(cup.view(3).fate, knockout::Fate::Playing);
        QCOMPARE(cup.view(4).fate, knockout::Fate::Watching);

        cup.play(3, rps::Move{rps::Hand::Rock});
        const Seat leaver = cup.view(0).bout->pairing.has(3) ? 1 : 0;
        cup.enter(EntryKind::Forfeit, leaver);
        QCOMPARE(cup.view(leaver).fate, knockout::Fate::Out);
        cup.wait(30s);
        QCOMPARE(cup.view(3).fate, knockout::Fate::Through);
        QCOMPARE(cup.view().phase, rounds::Phase::Revealed);
    }

    void mostVotesWinAndTheTallyIsOnlyOnTheBigScreenUntilThen()
    {
        Room<quest::View> room("quest", "{'vote': true}", 3, share(exampleCampaign()));
        const QString second = room.view().vote->ballot.at(1).text;
        room.play(0, quest::Vote{1});
        room.play(1, quest::Vote{0});
        QCOMPARE(room.play(1, quest::Vote{1}), "answered");
        QCOMPARE(room.view().vote->counts.first(2), QList({1, 1}));
        QVERIFY(room.view(2).vote->counts.isEmpty());
        room.play(2, quest::Vote{1});
        QCOMPARE(room.view(1).page->chosen, second);
    }

    void tieGoesToLotsOrToTheHost()
    {
        const auto tied = [](const QString &options) {
            Room<quest::View> room("quest", options, 2, share(exampleCampaign()));
            room.play(0, quest::Vote{0});
            room.play(1, quest::Vote{1});
            return room;
        };
        const std::optional<int> lot = tied("{'vote': true}").view().vote->winner;
        QVERIFY(lot == 0 || lot == 1);

        Room drawn = tied("{'vote': true, 'paced': true}");
        QVERIFY(!drawn.view().vote->winner && !drawn.follow(Action::Next)
                && drawn.follow(Action::Draw));
        QCOMPARE(drawn.view().vote->winner, lot);

        Room decided = tied("{'vote': true, 'paced': true}");
        QVERIFY(!decided.follow(Action::Decide, 2) && decided.follow(Action::Decide, 1 - *lot));
        QCOMPARE(decided.view().vote->winner, 1 - *lot);
    }

    void everyoneHasTheSameCardsInAShuffleOfTheirOwn()
    {
        Room<memory::View> room("memory", "{'mode': 'everyone', 'rows': 3, 'columns': 4}", 3,
                                share(deckOf(24).pack));
        QStringList first = clearBoard(room, 0);
        QCOMPARE(room.view().everyone->top.first().pairs, 6);
        QVERIFY(room.view().cells.isEmpty());
        QCOMPARE(room.view(1).tallies.first().pairs, 0);

        QStringList second = clearBoard(room, 1);
        QVERIFY(first != second);
        first.sort();
        second.sort();
        QCOMPARE(first, second);

        QVERIFY(!room.match.result());
        room.wait(60s);
        QVERIFY(room.result(0).score > room.result(1).score && room.result(1).score > 1000);
        QCOMPARE(room.result(2).score, 0);
    }
};

PARLOUR_TEST(WholeRoomTest)
#include "tst_wholeroom.moc"
