#include "net/host/host.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/wireclients.h"
#include "ui/together.h"

#include <QProcess>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class GuestPageTest : public QObject
{
    Q_OBJECT

    /// Runs a scenario of tests/guest/play.js, and `step` over and over until that has ended.
    /// Returns what went wrong in the browser.
    static QString playWith(const QString &scenario, const QString &link,
                            const std::function<void()> &step)
    {
        QProcess browser;
        browser.setProcessChannelMode(QProcess::MergedChannels);
        browser.start("node", {PARLOUR_SOURCE_DIR "/tests/guest/play.js", scenario, link});
        if (!browser.waitForStarted())
            return browser.errorString();
        while (browser.state() != QProcess::NotRunning) {
            QTest::qWait(100);
            step();
        }
        const bool passed = browser.exitStatus() == QProcess::NormalExit && browser.exitCode() == 0;
        return passed ? QString() : "Failed: " + QString::fromUtf8(browser.readAll());
    }

    static void openRoom(User &ann, const QStringList &presses)
    {
        goTogether(ann, "Ann");
        ann.press("Host a party");
        for (const QString &name : presses)
            ann.press(name);
        ann.press("Open the room");
        ann.await("Copy link");
    }

    /// It does not wait for the control, which the host's next view may take away. A click that is
    /// lost is made again in the next step.
    static void pressAny(User &user, const QStringList &names)
    {
        for (const QString &name : names) {
            if (const QQuickItem *item = user.findAll(name).value(0)) {
                QTest::mouseClick(user.stage().window, Qt::LeftButton, {},
                                  item->mapToScene(item->boundingRect().center()).toPoint());
                return;
            }
        }
    }

    static QString scanScreen(User &user)
    {
        const QTemporaryDir folder;
        user.settle();
        user.stage().window->grabWindow().save(folder.filePath("screen.png"));
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("screen.png")});
        scanner.waitForFinished();
        return QString::fromUtf8(scanner.readAllStandardOutput()).trimmed();
    }

private slots:
    void ticTacToeWithAReloadAndTextFullOfHtml()
    {
        User ann;
        openRoom(ann, {"Tic-tac-toe"});
        const auto step = [&, answered = false]() mutable {
            if (ann.shows("Your turn*"))
                pressAny(ann, {"Row 1, column 1, free", "Row 1, column 2, free",
                               "Row 1, column 3, free"});
            if (ann.shows("<script>alert(1)</script><b>bold</b> &amp; %1")
                && !std::exchange(answered, true))
                roomOf(ann).say("<h1>Hello</h1>");
        };
        QCOMPARE(playWith("tictactoe", roomOf(ann).link(), step), "");
        ann.awaitText("You win!");
        ann.awaitText("<img src=x onerror=a()>");
        QCOMPARE(roomOf(ann).othersReady(), QStringList{"<img src=x onerror=a()>"});
    }

    void ultimate()
    {
        User ann;
        openRoom(ann, {"Tic-tac-toe", "Ultimate"});
        const auto step = [&] {
            if (ann.shows("Your turn*"))
                pressAny(ann, {"*, free", "Zoom to board *, in play"});
        };
        QCOMPARE(playWith("ultimate", roomOf(ann).link(), step), "");
    }

    void rockPaperScissorsWithALockedScreen()
    {
        User ann;
        openRoom(ann, {"Rock Paper Scissors"});
        const auto step = [&] {
            pressAny(ann, {"Rock"});
            ann.pass(100ms);
        };
        QCOMPARE(playWith("rps", roomOf(ann).link(), step), "");
        ann.awaitText("Ben wins!");
    }

    void memory()
    {
        User ann;
        openRoom(ann, {"Memory", "Smaller grid"});
        const auto step = [&] {
            ann.pass(200ms);
            const auto &update = roomOf(ann).client()->update();
            const bool ownTurn = update && update->view.game["turn"] == 0;
            if (ownTurn && !update->view.result && update->view.game["missed"] != true)
                pressAny(ann, {"Card *, face down"});
        };
        QCOMPARE(playWith("memory", roomOf(ann).link(), step), "");
        ann.await("Rematch");
    }

    void whoseChin()
    {
        User ann;
        openRoom(ann, {"Whose Chin?", "Fewer rounds", "Fewer rounds"});
        const auto step = [&] {
            if (roomOf(ann).active() && roomOf(ann).playing())
                pressAny(ann, {"Ready", "Give up", "Next"});
            else if (ann.shows("It’s a draw") && ann.shows("Ready for more: Ben"))
                roomOf(ann).leave();
        };
        QCOMPARE(playWith("chin", roomOf(ann).link(), step), "");
        QVERIFY(!roomOf(ann).active());
    }

    void raceOnTheBigScreenIsJoinedByItsQrCodeAndSaved()
    {
        User ann;
        openRoom(ann, QStringList{"Chin race"} + QStringList(8, "Fewer rounds"));
        ann.press("Big screen");
        ann.awaitText("Nobody has joined yet.");
        const QString link = scanScreen(ann);
        QString linkInPlay;
        const auto step = [&] {
            if (ann.shows("2 players so far"))
                pressAny(ann, {"Start"});
            if (ann.shows("1 of 2 have answered") && linkInPlay.isEmpty())
                linkInPlay = scanScreen(ann);
            if (!ann.shows("* have answered"))
                ann.pass(Millis(ann.shows("Get ready!") ? 1000 : 150));
        };
        QCOMPARE(playWith("race", link, step), "");
        QCOMPARE(linkInPlay, link);

        const QTemporaryDir folder;
        ann.press("Save as CSV");
        fillIn(ann, "Folder", folder.path());
        ann.key(Qt::Key_Return);
        ann.press("Save here");
        ann.awaitText("Saved as *");
        const QStringList lines =
            QString::fromUtf8(readFile(folder.filePath("chin-race-2030-06-15.csv")))
                .remove(u'"')
                .split("\r\n");
        VERIFY_CONTAINS(lines[0], "Place,Player,Points,Right answers,Rounds played,");
        QCOMPARE(lines.filter(QRegularExpression("^\\d,(Ben|Anna),\\d+,\\d,2,\\d+,\\d+$")).size(),
                 2);
        QCOMPARE(lines.filter(QRegularExpression("^\\d,Luc,\\d+,\\d,1,,\\d+$")).size(), 1);
        QCOMPARE(lines[5], "Round,Face,Missed by,Out of");
    }

    void browsersRunARoomOnAServerByThemselves()
    {
        User user;
        host::Host server(user.stage().services.database, user.stage().clock, {});
        const quint16 port = must(server.listen(QHostAddress::LocalHost, 0));
        const HttpReply made = httpCall(port, "POST", "/rooms", R"({"room": {"game": "rps"}})");
        const QString link =
            QString("http://127.0.0.1:%1/rooms/%2").arg(port).arg(made.at("room.code").toString());
        QCOMPARE(playWith("server", link, [] {}), "");
    }
};

PARLOUR_TEST(GuestPageTest)
#include "tst_guest.moc"
