#include "net/host/host.h"
#include "support/suite.h"
#include "support/wireclients.h"
#include "ui/together.h"

#include <QNetworkInterface>

using namespace parlour;
using namespace parlour::test;

/// tests/two-hosts runs this on two machines at once.
class NearbyTest : public QObject
{
    Q_OBJECT

    static void beHost()
    {
        const QTemporaryDir folder;
        Database database(folder.path());
        SystemClock clock;
        host::Host server(database, clock, {});
        must(server.listen(QHostAddress("10.47.41.1"), 8080));

        User ann({.onNetwork = true});
        goTogether(ann, "Ann");
        ann.press("Host a party");
        ann.press("Tic-tac-toe");
        ann.press("Open the room");
        ann.awaitText("10.47.41.1:4741");
        QVERIFY(roomOf(ann).link().startsWith("http://10.47.41.1:4741/rooms/"));

        awaitThat([&] { return roomOf(ann).playing(); }, "a guest");
        ann.press("Row 2, column 2, free");
        awaitThat([&] { return !roomOf(ann).playing(); }, "the guest to leave");
        ann.awaitText("You win!");
        ann.awaitText("Someone has left*");
    }

    static void beGuest()
    {
        User ben({.onNetwork = true});
        goTogether(ben, "Ben");
        const auto found = [&] {
            if (ben.has("Find nearby"))
                ben.press("Find nearby");
            return ben.has("Play Tic-tac-toe, Ann’s party*");
        };
        awaitThat(found, "the party");

        useServer(ben, "10.47.41.1:8080");
        ben.press("Server and account");
        fillIn(ben, "Email", "ben@example.org");
        fillIn(ben, "Password", "a secret");
        ben.press("Sign in");
        ben.press("Don’t send");
        QVERIFY(ben.settle() && !ben.shows("The email or the password is wrong."));
        ben.press("Sign in");
        ben.press("Send it");
        ben.awaitText("The email or the password is wrong.");
        ben.press("Back");

        ben.press("Play Tic-tac-toe, Ann’s party*");
        ben.awaitText("Your turn*");
        ben.press("Menu");
        ben.press("Leave");
        ben.awaitText("*you give it up*");
        ben.press("Leave");
        QVERIFY(ben.settle());
    }

private slots:
    void initTestCase()
    {
        for (const QHostAddress &address : QNetworkInterface::allAddresses()) {
            if (!address.isLoopback() && !address.isLinkLocal()
                && !address.toString().startsWith("10.47.41."))
                qFatal("This test broadcasts. Run it through tests/two-hosts.");
        }
        QVERIFY(qEnvironmentVariableIsSet("PARLOUR_TEST_ROLE"));
    }

    void partyOnAnotherMachineIsFoundAndPasswordsToItNeedConsent()
    {
        if (qEnvironmentVariable("PARLOUR_TEST_ROLE") == "host")
            beHost();
        else
            beGuest();
    }
};

PARLOUR_TEST(NearbyTest)
#include "tst_nearby.moc"
