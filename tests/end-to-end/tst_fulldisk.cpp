#include "end-to-end/audit.h"
#include "support/smalldisk.h"

using namespace parlour;
using namespace parlour::test;

class FullDiskTest : public QObject
{
    Q_OBJECT

private slots:
    void playGoesOnOnceAFullDiskHasRoomAgain()
    {
        if (smallDisk().isEmpty())
            QSKIP("It needs tests/with-small-disk.");
        ServerProcess server({"--behind-proxy"}, smallDisk() + "/server.db");
        Crowd crowd(server.port, 10);
        crowd.play(1'000'000, 400);
        awaitMoves(crowd, 20);
        {
            const Ballast ballast;
            awaitThat([&] { return crowd.retries() >= 20; }, "moves to be refused");
        }
        VERIFY_CONTAINS(server.log(), "disk is full");
        awaitMoves(crowd, 100);
        finishAndAudit(crowd, server.location);
    }
};

PARLOUR_TEST(FullDiskTest)
#include "tst_fulldisk.moc"
