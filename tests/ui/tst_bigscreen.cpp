#include "support/suite.h"
#include "support/wireclients.h"
#include "ui/kiosk.h"
#include "ui/together.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class BigScreenTest : public QObject
{
    Q_OBJECT

    static Guest guestOf(User &host, const QString &name)
    {
        const CurrentRoom &room = roomOf(host);
        return {quint16(QUrl(room.link()).port()), room.code(), "'name': '" + name + "'"};
    }

private slots:
    void kioskShowsTwoGuestsGameAndAPodium()
    {
        Visitor kiosk;
        kiosk.settings().change({{"parties", true}});
        beginVisit(kiosk);
        for (const QString &step :
             QStringList{"Host a party", "Tic-tac-toe", "Open the room", "Big screen"})
            kiosk.press(step);
        kiosk.awaitText("Waiting for 2 more players…");

        Guest ann = guestOf(kiosk, "Ann");
        Guest ben = guestOf(kiosk, "Ben");
        kiosk.awaitText("Ann’s turn*");
        QVERIFY(kiosk.shows("Scan to join"));
        for (const int cell : {0, 3, 1, 4, 2})
            QCOMPARE((cell < 3 ? ann : ben).sync().play(QString("{'cell': %1}").arg(cell)), "ok");
        kiosk.await("Back to the room");
        QVERIFY(kiosk.shows("Ann wins!") && kiosk.shows("1") && !kiosk.shows("2"));
        QVERIFY(!kiosk.has("Rematch"));
    }

    void staffWithholdTheRaceApartFromItsGame()
    {
        Visitor kiosk;
        kiosk.settings().change({{"parties", true}});
        for (const bool offered : {true, false}) {
            kiosk.kiosk().admitStaff();
            kiosk.press("Games*");
            if (!offered)
                kiosk.press("Chin race");
            kiosk.kiosk().rest();
            beginVisit(kiosk);
            kiosk.press("Host a party");
            kiosk.await("Whose Chin?");
            QCOMPARE(kiosk.has("Chin race"), offered);
        }
    }

    void appRacesByTypingAndTheRaceIsReplayedWithItsLatecomer()
    {
        User ann({.size = {360, 640}});
        makeProfile(ann, "Ann");
        for (const QString &step : QStringList{"Play together", "Host a party", "Chin race",
                                               "Multiple choice", "Open the room", "Start"})
            ann.press(step);
        ann.awaitText("Get ready!");
        ann.pass(3s);
        ann.await("Guess");
        Guest late = guestOf(ann, "=Late");
        ann.type("Nobody at all");
        ann.key(Qt::Key_Return);
        ann.awaitText("Not this time. It was:");
        QVERIFY(ann.shows("*Nobody at all"));
        ann.press("Next");
        late.sync().play("{'action': 'guess', 'text': 'Someone'}");

        for (const QString &step : QStringList{"Menu", "End the race now", "End it",
                                               "Back to the room", "Back", "End it"})
            ann.press(step);
        goHome(ann);
        for (const QString &step :
             QStringList{"Stats", "My games", "Results of *Chin race*", "Players"})
            ann.press(step);
        ann.awaitText("=Late");
        ann.press("Replay");
        ann.awaitText("Get ready!");
        while (!ann.shows("*1 of 2 have answered"))
            ann.press("Next step");
    }
};

PARLOUR_TEST(BigScreenTest)
#include "tst_bigscreen.moc"
