#include "games/rng.h"
#include "support/smalldisk.h"
#include "support/suite.h"
#include "ui/sessionof.h"
#include "ui/tour/dueltours.h"
#include "ui/user.h"

#include <QProcess>

using namespace parlour;
using namespace parlour::test;

class AppFaultsTest : public QObject
{
    Q_OBJECT

    /// What the screen has shown of a match.
    struct Shown
    {
        int entries = 0;
        bool over = false;
    };

    static int readShown(QProcess &app, QMap<QString, Shown> &shown)
    {
        int count = 0;
        while (app.canReadLine()) {
            const QStringList words = QString::fromUtf8(app.readLine()).simplified().split(' ');
            if (words.size() == 4 && words[0] == "shown") {
                shown[words[1]] = {words[2].toInt(), words[3] == "over"};
                ++count;
            }
        }
        return count;
    }

    /// What is wrong with the folder, if anything.
    static QString audit(const QString &folder, const QMap<QString, Shown> &shown)
    {
        Database database(folder);
        if (const Opening opening = must(database.opening().wait());
            opening.condition != Condition::Sound)
            return opening.message;

        const auto work = [&](Sql &sql) -> QString {
            if (sql.value("PRAGMA integrity_check") != "ok")
                return "The file is damaged.";
            for (auto seen = shown.begin(); seen != shown.end(); ++seen) {
                const SavedMatch saved = loadMatch(sql, seen.key()).value_or(SavedMatch());
                if (saved.log.size() < seen->entries)
                    return "A move is lost.";
                if (saved.log.isEmpty())
                    continue;
                const Expected<Match> match = Match::replay(saved.header.setup, {}, saved.log);
                if (!match)
                    return match.error().message;
                const int results = sql.value("SELECT COUNT(*) FROM seats WHERE match_id = ? AND "
                                              "state IN ('won', 'drawn', 'lost') AND seat = 0",
                                              {seen.key()})
                                        .toInt();
                if (results != int(match->result().has_value()) || results < int(seen->over))
                    return "A result is lost, or has no last move.";
            }
            return {};
        };
        return must(database.run(work).wait());
    }

private slots:
    // PARLOUR_KILLS sets how many. One in four comes while the app is starting.
    void appLosesNothingToKills()
    {
        const int kills = qEnvironmentVariable("PARLOUR_KILLS", "6").toInt();
        const QTemporaryDir folder;
        Rng rng("kills", "app");
        QMap<QString, Shown> shown;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess app;
            app.setEnvironment(QProcess::systemEnvironment()
                               << "PARLOUR_TEST_FOLDER=" + folder.path());
            app.start(QCoreApplication::applicationFilePath(), {"untilkilled"});
            const bool starting = kill % 4 == 0;
            for (int views = starting ? 0 : rng.between(1, 20); views > 0;) {
                QVERIFY2(app.waitForReadyRead(60000), app.readAllStandardError().constData());
                views -= readShown(app, shown);
            }
            QThread::usleep(ulong(rng.below(starting ? 400'000 : 30'000)));
            app.kill();
            app.waitForFinished();
            readShown(app, shown);
            QCOMPARE(audit(folder.path(), shown), QString());
        }
        QVERIFY(std::ranges::any_of(shown, &Shown::over));
    }

    void fullDiskIsExplainedAndTheGameIsSavedOnceThereIsRoom()
    {
        if (smallDisk().isEmpty())
            QSKIP("It needs tests/with-small-disk.");
        QMap<QString, Shown> shown;
        {
            User user({.dataFolder = smallDisk(), .game = "tictactoe"});
            const Session *session = sessionOf(user);
            playSquares(user, 1);
            user.stage().services.database.scrub();
            user.sync();
            {
                const Ballast ballast;
                user.press(user.findAll("*, free").first());
                user.awaitText("The disk is full, so this was not saved.*");
            }
            while (user.has("OK"))
                user.press("OK");
            user.press("Resume");
            user.pass(std::chrono::seconds(1));
            playSquares(user);
            user.await("Play again");
            shown[session->matchId()] = {session->view().number, true};
        }
        QCOMPARE(audit(smallDisk(), shown), QString());
    }
};

PARLOUR_TEST(AppFaultsTest)
#include "tst_faults.moc"
