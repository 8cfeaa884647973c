#include "authoring/packfile.h"
#include "end-to-end/server.h"
#include "support/packfiles.h"
#include "ui/access/colours.h"
#include "ui/kiosk.h"
#include "ui/kiosk/enrolment.h"
#include "ui/kiosk/stafflock.h"
#include "ui/settings/language.h"
#include "ui/settings/preferences.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class StaffTest : public QObject
{
    Q_OBJECT

    static void choose(Visitor &staff, const QString &button, const QTemporaryDir &folder,
                       const QString &entry)
    {
        staff.stage().models.preferences.remember("studio/folder", folder.path());
        staff.press(button);
        staff.press(entry);
    }

    static void catchUp(Visitor &visitor)
    {
        const auto idle = [&] { return !visitor.stage().models.enrolment.working(); };
        visitor.waitUntil(idle, "the last exchange to end");
        visitor.pass(Enrolment::interval);
        visitor.waitUntil(idle, "the exchange to end");
    }

private slots:
    void pinIsSetInSettingsAndNeverByAVisitor()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("used"), {});
        {
            Visitor visitor(folder.path());
            callPinPad(visitor);
            visitor.awaitText("No PIN has been set*");
            visitor.stage().models.staffLock.setPin("1111", "1111");
            QVERIFY(!visitor.stage().models.staffLock.working());
        }
        {
            User owner({.dataFolder = folder.path()});
            owner.press("Settings");
            owner.press("Kiosk PIN");
            for (const auto &[first, second, says] :
                 {std::array{"1", "1", "A PIN has 4 to 12*"},
                  {"1357", "1358", "The two PINs differ*"},
                  {"13579135", "13579135", "The PIN is set*"}}) {
                enterPin(owner, QLatin1String(first));
                enterPin(owner, QLatin1String(second));
                owner.awaitText(QLatin1String(says));
            }
        }
        Visitor staff(folder.path());
        QVERIFY(staff.diskHolds("$argon2id$") && !staff.diskHolds("13579135"));
        callPinPad(staff);
        enterPin(staff, "13579135");
        staff.press("Exit Parlour");
        staff.press("Exit");
        QTRY_VERIFY(!staff.stage().window->isVisible());
    }

    void wrongPinsBringGrowingDelaysThatOutlastARestart()
    {
        const QTemporaryDir folder;
        {
            Visitor visitor(folder.path());
            callPinPad(visitor);
            for (const int delay : {1, 2, 4}) {
                enterPin(visitor, "1");
                visitor.awaitText(QString("That is not the PIN. Try again in 0:0%1.").arg(delay));
                visitor.stage().models.staffLock.tryPin("2468");
                visitor.pass(delay * 1s);
            }
            QCOMPARE(visitor.kiosk().phase(), Kiosk::Attract);
        }
        Visitor staff(folder.path());
        callPinPad(staff);
        staff.awaitText("*Try again in 0:04.");
        staff.pass(4s);
        enterPin(staff, "2468");
        staff.await("Exit Parlour");
        staff.walkAway();
        QCOMPARE(PinRecord{.failures = 99}.delay(), 300s);
    }

    void visitorsGetWhatIsOffered()
    {
        Visitor staff;
        becomeStaff(staff);
        staff.press("Games");
        for (const QString &item : QStringList{"Levels", "Daily", "Animals", "Quest"})
            staff.press(item);
        staff.press("Lock");
        beginVisit(staff);
        QVERIFY(!staff.has("Quest*"));
        staff.press("Memory*");
        staff.await("Food*");
        QVERIFY(staff.has("Versus") && !staff.has("Levels") && !staff.has("Animals"));

        becomeStaff(staff);
        staff.press("Games");
        staff.press("Only Tic-tac-toe");
        staff.press("Tic-tac-toe");
        staff.awaitText("That would leave visitors nothing*");
        staff.press("OK");
        staff.press("Lock");
        beginVisit(staff);
        QVERIFY(staff.has("Ultimate") && !staff.has("Back"));
    }

    void anyColourIsKeptAndLeavesTextReadable()
    {
        Visitor staff;
        const auto *theme = staff.shared("Theme");
        const auto contrast = [&](const char *a, const char *b) {
            return Colours::contrast(theme->property(a).value<QColor>(),
                                     theme->property(b).value<QColor>());
        };
        for (int number = 0; number < 64; ++number) {
            const QString colour =
                QColor(number % 4 * 85, number / 4 % 4 * 85, number / 16 * 85).name();
            staff.settings().change({{"tableColour", colour}, {"accentColour", colour}});
            QCOMPARE(theme->property("tableTop").value<QColor>().name(), colour);
            QCOMPARE(theme->property("accent").value<QColor>().name(), colour);
            for (const char *ink : {"text", "mist", "bright", "good", "bad"}) {
                for (const char *ground : {"tableTop", "well", "raised"})
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(colour + ' ' + QLatin1String(ink) + ' '
                                        + QLatin1String(ground)));
            }
        }
    }

    void setupTravelsToTheNextKioskAsOneFile()
    {
        const QTemporaryDir stick;
        const QTemporaryDir deck;
        writeColourDeck(deck.path());
        must(zipPackFolder(deck.path(), must(readPackAt(deck.path())).bundle.pack,
                           stick.filePath("colours.parlour")));
        writeFile(stick.filePath("broken.parlour"), "PK\3\4");
        writeFile(stick.filePath("wrong.parlour-kiosk"),
                  readFile(stick.filePath("colours.parlour")));
        QFile::copy(deck.filePath("media/0.png"), stick.filePath("logo.png"));

        QJsonObject setup;
        {
            Visitor staff;
            becomeStaff(staff);
            staff.press("Look");
            staff.press("Title");
            typeOnScreen(staff, "Old Mill\n");
            staff.press("Table colour #45346e");
            choose(staff, "Choose a picture", stick, "logo.png");
            staff.press("Remove");
            choose(staff, "Choose a picture", stick, "logo.png");
            staff.await("Remove");
            for (const QString &step :
                 QStringList{"Home", "Times", "Later in a game", "Opening hours", "Monday",
                             "Close later on Friday", "Home", "Packs and set-up"})
                staff.press(step);

            choose(staff, "Import packs", stick, "Use this whole folder");
            staff.awaitText("broken.parlour: *\n“Colours” is ready to play.");
            staff.press("OK");
            choose(staff, "Export the set-up", stick, "Save here");
            staff.awaitText("Saved as *set-up.parlour-kiosk");
            setup = json::write(staff.settings().setup());
            const KioskSetup &made = staff.settings().setup();
            QVERIFY(made.idleSeconds == 90 && !made.hours[0].open
                    && made.hours[4].closes == 17 * 60 + 30);
        }

        Visitor next;
        becomeStaff(next);
        next.press("Packs and set-up");
        for (const auto &[file, says] :
             {std::array{"wrong*", "*is not a kiosk*"}, {"set-up*", "The set-up is in place*"}}) {
            choose(next, "Import a set-up", stick, QLatin1String(file));
            next.press("Replace");
            next.awaitText(QLatin1String(says));
            next.press("OK");
        }
        QCOMPARE(json::write(next.settings().setup()), setup);
        next.press("Lock");
        next.awaitText("Old Mill");
        beginVisit(next);
        next.press("Memory*");
        next.press("Free play");
        next.await("Colours");
    }

    void faultyPackDoesNotBlockItsMendedCopy()
    {
        const QTemporaryDir stick;
        writeFile(
            stick.filePath("pack.json"),
            json::compact(writePack({.id = "colours", .title = "Colours", .cards = {{{" "}}}})));
        Visitor staff;
        becomeStaff(staff);
        staff.press("Packs and set-up");
        for (const QString &says : QStringList{"*problems to fix*", "*ready to play."}) {
            choose(staff, "Import packs", stick, "Use this whole folder");
            staff.awaitText(says);
            staff.press("OK");
            writeColourDeck(stick.path());
        }
    }

    void visitsStartInTheVenuesLanguageAndVolume()
    {
        Visitor staff;
        staff.settings().change({{"languages", QStringList{"en", "fr"}}, {"volumePercent", 30}});
        beginVisit(staff);
        QVERIFY(staff.has("Français") && !staff.has("Deutsch"));
        QCOMPARE(staff.stage().models.preferences.volume(), 0.3);

        becomeStaff(staff);
        staff.press("Sound and languages");
        staff.press("English");
        QCOMPARE(staff.settings().languages(), QStringList{"fr"});
        staff.kiosk().rest();
        staff.await("Touche pour jouer");
    }

    void usageIsChartedAndSavedAsSafeCsv()
    {
        const QTemporaryDir stick;
        Visitor staff;
        staff.settings().change({{"title", "=1+1"}});
        beginVisit(staff);
        winFirstLevel(staff);
        staff.press("Put it on the board");
        staff.press("Next level");
        becomeStaff(staff);
        staff.press("Usage");
        staff.press("By game");
        const QList<QQuickItem *> items = visibleItems(staff.stage().window->contentItem());
        QCOMPARE(std::ranges::count(items,
                                    QString("Memory. Plays: 2. Played to the end: 1. Minutes: 0."),
                                    Driver::nameOf),
                 1);

        choose(staff, "Save as CSV", stick, "Save here");
        staff.awaitText("Saved as *");
        const QStringList lines =
            QString::fromUtf8(readFile(stick.filePath("usage-2030-06-15.csv"))).split("\r\n");
        QCOMPARE(lines.size(), 5);
        VERIFY_CONTAINS(lines[0], "\"completions\",\"seconds\",\"language\",\"pack\",\"visits\"");
        VERIFY_CONTAINS(lines[1], ",10,\"\",0,0,0,\"en\",\"\",1");
        VERIFY_CONTAINS(
            lines[2],
            QRegularExpression(
                "^\"'=1\\+1\",2030-06-15,10,\"memory\",1,1,\\d\\d,\"en\",\"animals\",0$"));
    }

    void onePlayIsCountedInTheSingular()
    {
        Visitor staff;
        beginVisit(staff);
        winFirstLevel(staff);
        staff.press("Put it on the board");
        becomeStaff(staff);
        staff.press("Usage");
        staff.waitUntil(
            [&] {
                return std::ranges::count(visibleItems(staff.stage().window->contentItem()),
                                          QString("play: 1"), Driver::nameOf)
                    == 1;
            },
            "one play");
    }

    void kiosksShareABoardThroughAnOutage()
    {
        ServerProcess server;
        const QTemporaryDir deck;
        QCOMPARE(server.chore({"add-pack", writeColourDeck(deck.path())}).status, 0);
        const QString key = server.chore({"add-venue", "Museum"}).out.trimmed();

        Visitor hall;
        becomeStaff(hall);
        hall.press("Server");
        hall.press("Server’s address");
        typeOnScreen(hall, server.url.section('/', -1) + "\n" + key.toLower().chopped(1) + '\n');
        hall.awaitText("The server does not know this key*");
        typeOnScreen(hall, key.right(1) + '\n');
        hall.awaitText("Up to date at *");
        QVERIFY(hall.shows("Museum, on *"));
        hall.stage().models.enrolment.setName("Great hall");
        hall.press("Lock");

        server.kill();
        beginVisit(hall);
        winFirstLevel(hall);
        hall.press("Put it on the board");
        hall.press("Goodbye");
        catchUp(hall);
        server.start();
        catchUp(hall);

        Visitor annex;
        annex.settings().replace(hall.settings().setup());
        catchUp(annex);
        QCOMPARE(annex.query("SELECT id FROM packs WHERE built_in = 0"), "colours");
        becomeStaff(annex);
        for (const QString &step : QStringList{"Studio", "Colours*"})
            annex.press(step);
        QVERIFY(annex.await("Copy") && !annex.has("Edit") && !annex.has("Delete"));
        annex.press("Home");
        annex.press("Scores");
        annex.press("Remove *");
        annex.press("Remove");
        annex.awaitText("No scores here yet.");
        catchUp(annex);
        catchUp(hall);
        QCOMPARE(hall.query("SELECT removed || name FROM venue_scores"), "1");

        must(hall.stage().services.packs.install(deckOf(4, "own")).wait());
        catchUp(hall);
        const QString listed = server.chore({"list-kiosks"}).out;
        QCOMPARE(listed.count("heard from just now"), 2);
        VERIFY_CONTAINS(
            listed, QRegularExpression(
                        "Museum: Great hall, Parlour .*\n  colours: up to date\n  own: its own\n"));
        QCOMPARE(server.chore({"remove-venue", "Museum"}).status, 0);
        QCOMPARE(server.chore({"remove-venue", "Museum"}).status, 1);
    }

    void clearingABoardLeavesTheOthers()
    {
        Visitor staff;
        for (const int level : {1, 2, 2})
            staff.stage().services.venueScores.add(
                {newId(), "memory/levels/" + QString::number(level), "Sam", 5, {}, level});
        becomeStaff(staff);
        staff.press("Scores");
        staff.press("Clear this board");
        staff.awaitText("Remove every score from Level 2*");
        staff.press("Clear");
        QCOMPARE(staff.query("SELECT GROUP_CONCAT(board) FROM venue_scores WHERE removed = 0"),
                 "memory/levels/1");
    }
};

PARLOUR_TEST(StaffTest)
#include "tst_staff.moc"
