// The parts of a room, each without the others.
#include "net/host/rooms/admission.h"
#include "net/host/rooms/commitcycle.h"
#include "net/host/rooms/journal.h"
#include "net/host/rooms/roommatch.h"
#include "net/host/rooms/seating.h"
#include "net/rig.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::host;
using namespace parlour::test;
using namespace std::chrono_literals;

class RoomPartsTest : public QObject
{
    Q_OBJECT

    struct People
    {
        /// They are here, and their ids count from 1.
        People(int count, int seats)
        {
            roster.choice = {"memory", {}, {}, QList<PlayerId>(seats)};
            for (const int number : indexes(count)) {
                Member member{{.name = "P" + QString::number(number + 1)}};
                admission.recognise(member, from(member.name));
                attendance.arrive(roster.add(member).id);
                seating.askForSeat(number + 1);
            }
        }

        static Arrival from(const QString &device)
        {
            return {{.name = "Anyone", .device = device.leftJustified(32, '-')}};
        }

        void retire(int id)
        {
            seating.stand(id);
            attendance.forget(id);
            roster.retire(id, [this](int other) { return attendance.isHere(other); });
        }

        QList<int> lineUp() const
        {
            QList<int> ids;
            for (const Contestant &contestant : seating.lineUp())
                ids.append(contestant.member);
            return ids;
        }

        Limits limits;
        Roster roster;
        Attendance attendance;
        Admission admission{roster, attendance, limits};
        Seating seating{roster, attendance, limits};
    };

private slots:
    void attendanceKnowsSinceWhenARoomIsDeserted()
    {
        Attendance attendance;
        attendance.arrive(1);
        attendance.depart(2, 5s);
        QVERIFY(!attendance.isDesertedSince(1h) && !attendance.isHere(3));
        attendance.depart(1, 9s);
        QVERIFY(attendance.isDesertedSince(9s) && !attendance.isDesertedSince(8s));
    }

    void rosterPassesTheRoomToSomeoneWhoIsHereAndForgetsNoPlayer()
    {
        People room(200, 2);
        room.roster.players = {1};
        room.attendance.depart(2, 0s);
        room.retire(1);
        QCOMPARE(room.roster.owner, 3);
        for (int id = 4; id <= 200; ++id)
            room.retire(id);
        QVERIFY(room.roster.findAnyone(1) && room.roster.findAnyone(200));
        QVERIFY(!room.roster.findAnyone(4));
    }

    void admissionKnowsADeviceAndRenewsOnlyForStrangers()
    {
        People room(2, 2);
        room.retire(2);
        QCOMPARE(room.admission.idOf(People::from("P2")), 2);
        QCOMPARE(room.admission.idOf({{.name = "P1"}}), 0);

        const Arrival stranger = People::from("new");
        QCOMPARE(room.admission.renewalBy(stranger, 1h, 1h), Renewal::Nothing);
        room.attendance.depart(1, 56min);
        QCOMPARE(room.admission.renewalBy(stranger, 1h, 1h), Renewal::Nothing);
        QCOMPARE(room.admission.renewalBy(stranger, 1h, 61min), Renewal::Game);
        room.roster.isPublic = true;
        QCOMPARE(room.admission.renewalBy(stranger, 1h, 1h), Renewal::Room);
        QCOMPARE(room.admission.renewalBy(People::from("P2"), 1h, 1h), Renewal::Nothing);

        room.roster.locked = true;
        QCOMPARE(room.admission.objectionTo(stranger)->code, "locked");
        QVERIFY(!room.admission.objectionTo(People::from("P2")));
    }

    void seatingLeavesSeatsForThoseWhoWaitWhenItFillsWithBots()
    {
        People room(5, 4);
        for (const int id : {2, 3, 4})
            room.retire(id);
        QVERIFY(room.seating.settle(false, 0s));
        QVERIFY(!room.seating.fillWithBots());
        QCOMPARE(room.seating.offer(5s)->left, 15s);
        QVERIFY(!room.seating.everyoneIsReady(5s));
        QVERIFY(room.seating.askForSeat(5));
        room.seating.settle(false, 5s);
        QCOMPARE(room.lineUp(), QList({1, 5, 0, 0}));
        QVERIFY(room.seating.everyoneIsReady(5s));
    }

    void seatingGivesASleepersSeatAwayOnlyWhenOthersWantToPlay()
    {
        People room(3, 2);
        room.roster.matchesPlayed = 1;
        room.roster.find(1)->ready = false;
        room.attendance.depart(2, 0s);
        QVERIFY(!room.seating.settle(false, 1h));
        room.roster.find(1)->ready = true;
        QVERIFY(room.seating.settle(false, 1h));
        QCOMPARE(room.lineUp(), QList({1, 3}));
        QVERIFY(room.roster.find(2)->waiting);
    }

    void turnClockRunsOnlyForSomeoneWhoIsWaitedFor()
    {
        const Limits limits;
        TurnClock clock(limits);
        const Match match = must(Match::start(setupOf("tictactoe", "{}", {"", ""}), {}));
        const TurnClock::Occupant here{true};
        const TurnClock::Occupant away{true, 0s};

        QVERIFY(!clock.follow(match, {here, away}, false, 10s));
        QVERIFY(clock.follow(match, {here, here}, false, 20s));
        QCOMPARE(clock.due().keys(), QList{0});
        QCOMPARE(clock.due()[0].at, 110s);
        clock.follow(match, {away, here}, false, 30s);
        QCOMPARE(clock.due()[0].at, 80s);
        clock.follow(match, {here, {}}, false, 40s);
        QVERIFY(clock.due().isEmpty());
        clock.follow(match, {here, {}}, true, 50s);
        QCOMPARE(clock.due()[0].at, 140s);
    }

    void matchCountsAWinAndHandsEachEntryOverOnce()
    {
        People room(2, 2);
        ManualClock clock;
        Chat chat({}, clock);
        RoomMatch match(room.roster, room.attendance, chat, room.limits, clock);
        match.begin({"id", setupOf("rps", "{}", {"", ""}), {}, {{{}, "P2"}, {{}, "P1"}}}, {2, 1});
        match.withdraw(2, Cause::Removed);
        QCOMPARE(room.roster.find(1)->wins, 1);
        QCOMPARE(chat.linesAfter(0).last().text, "P1 wins!");

        RoomChanges first;
        RoomChanges second;
        match.takeChanges(first);
        match.takeChanges(second);
        QVERIFY(first.header && first.result && first.entries.size() == 1);
        QVERIFY(second.isEmpty());
    }

    void commitCycleStoresOnceForManyChangesAndCollapsesWhenOutdone()
    {
        Rig rig;
        RoomRepository rooms(rig.database);
        const QString code = rig.room("'game': 'rps'");
        Journal journal(rooms, rig.clock);
        const auto gather = [&] { return RoomChanges{code, RoomRecord{{code, "rps"}}}; };
        CommitCycle one(journal, 0, gather);
        CommitCycle rival(journal, 0, gather);
        const QSignalSpy delivered(&one, &CommitCycle::delivered);
        for (CommitCycle *cycle : {&one, &one, &rival})
            cycle->touch();
        QVERIFY(delivered.isEmpty());

        awaitThat([&] { return rival.isClosed(); }, "the commit");
        QCOMPARE(delivered.size(), 1);
        QCOMPARE(rig.query("SELECT version FROM rooms"), 1);
    }
};

PARLOUR_TEST(RoomPartsTest)
#include "tst_roomparts.moc"
