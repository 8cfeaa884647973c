#include "net/protocol/networks.h"
#include "ui/party.h"
#include "ui/together/partyaddress.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// tests/with-own-network gives it a network of its own, in which it makes the cards.
class AddressTest : public QObject
{
    Q_OBJECT

    static void ip(const QString &words)
    {
        if (QProcess::execute("ip", words.split(' ')) != 0)
            throw DriverFailure("ip " + words);
    }

    static void plugIn(const QString &card, const QString &address)
    {
        ip(QString("link add name %1 type veth peer name %1x").arg(card));
        ip(QString("address add %2 broadcast + dev %1").arg(card, address));
        for (const QString &end : QStringList{card, card + 'x'})
            ip("link set " + end + " up");
        awaitThat(
            [&] {
                return std::ranges::count(protocol::localNetworks(), card, &protocol::Network::card)
                     > 0;
            },
            card);
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("PARLOUR_TEST_OWN_NETWORK"))
            qFatal("This test changes the network. Run it through tests/with-own-network.");
    }

    // A card that Qt takes for Wi-Fi cannot be made here.
    void wifiComesBeforeTheCableWithTheDefaultRoute()
    {
        const QHostAddress all = QHostAddress::Broadcast;
        QStringList cards;
        for (const protocol::Network &network :
             protocol::likeliestFirst({{"wlan1", QHostAddress("169.254.7.7"), all, true},
                                       {"wg0", QHostAddress("192.168.9.2"), {}},
                                       {"vEthernet (WSL)", QHostAddress("172.20.0.1"), all},
                                       {"eth0", QHostAddress("192.168.1.2"), all, false, true},
                                       {"wlan0", QHostAddress("10.0.0.2"), all, true}}))
            cards.append(network.card);
        QCOMPARE(cards, QStringList({"wlan0", "eth0", "wg0", "vEthernet (WSL)", "wlan1"}));
    }

    void invitationNamesTheRightCardAndFollowsChanges()
    {
        plugIn("docker0", "172.17.0.1/16");
        plugIn("eth1", "169.254.7.7/16");
        plugIn("eth2", "192.168.77.1/24");
        plugIn("eth0", "10.47.43.5/24");
        ip("route add default via 10.47.43.1");

        User ann({.onNetwork = true});
        goTogether(ann, "Ann");
        for (const QString &control : QStringList{"Host a party", "Chin race", "Open the room"})
            ann.press(control);
        ann.awaitText("10.47.43.5:4741");
        QCOMPARE(scanScreen(ann), "http://10.47.43.5:4741/rooms/" + roomOf(ann).code());
        QCOMPARE(ann.stage().models.partyAddress.others(),
                 QStringList({"192.168.77.1", "172.17.0.1", "169.254.7.7"}));

        // A VPN takes the default route, and then the laptop moves to another network.
        ip("link del eth2");
        plugIn("tap0", "10.8.0.6/24");
        ip("route replace default via 10.8.0.1");
        ann.pass(3s);
        QCOMPARE(roomOf(ann).address(), "10.47.43.5");
        ip("link del eth0");
        plugIn("eth3", "10.47.44.9/24");
        ann.pass(3s);
        ann.awaitText("10.47.44.9:4741");
        QCOMPARE(scanScreen(ann), "http://10.47.44.9:4741/rooms/" + roomOf(ann).code());

        QVERIFY(!ann.shows("Nobody has got in yet.*"));
        ann.pass(63s);
        ann.awaitText("Nobody has got in yet.*");
        savePicture(ann, "door");
        ann.press("Can’t they join?");
        ann.awaitText("A firewall*");
        savePicture(ann, "door-sheet");
        ann.press("Use 10.8.0.6");
        ann.pass(6s);
        ann.awaitText("10.8.0.6:4741");
        ann.pass(60s);
        ann.awaitText("Nobody has got in yet.*");
        const Guest ben(protocol::usualPort, roomOf(ann).code(), "'name': 'Ben'");
        ann.waitUntil([&] { return !ann.shows("Nobody has got in yet.*"); }, "the note to go");

        for (const QString &card : QStringList{"docker0", "eth1", "eth3", "tap0"})
            ip("link del " + card);
        ann.pass(3s);
        ann.awaitText("Only this device can join*");
    }
};

PARLOUR_TEST(AddressTest)
#include "tst_address.moc"
