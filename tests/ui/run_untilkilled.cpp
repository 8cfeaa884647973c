// No test by itself: ui/faults runs it in a process of its own, and kills that.
#include "support/suite.h"
#include "ui/sessionof.h"
#include "ui/tour/dueltours.h"

using namespace parlour;
using namespace parlour::test;

class UntilKilled : public QObject
{
    Q_OBJECT

private slots:
    void playUntilKilled()
    {
        User user({.size = {400, 640},
                   .dataFolder = qEnvironmentVariable("PARLOUR_TEST_FOLDER"),
                   .game = "tictactoe"});
        Session *session = sessionOf(user);
        connect(session, &Session::viewed, session, [session] {
            // A match is stored from a person's first move on.
            if (session->view().number == session->view().game["first"].toInt())
                return;
            std::printf("\nshown %s %d %s\n", qPrintable(session->matchId()),
                        session->view().number, session->over() ? "over" : "on");
            std::fflush(stdout);
        });
        for (int match = 0; match < 100; ++match) {
            playSquares(user);
            session->playAgain();
        }
        QFAIL("Nothing killed it.");
    }
};

PARLOUR_TEST(UntilKilled)
#include "run_untilkilled.moc"
