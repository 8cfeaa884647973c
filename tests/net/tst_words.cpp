#include "net/host/names.h"
#include "net/host/wordfilter.h"
#include "net/protocol/address.h"
#include "support/suite.h"

using namespace parlour;
using namespace parlour::test;

class WordsTest : public QObject
{
    Q_OBJECT

private slots:
    void filterMasksRudeWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");

        QTest::newRow("plain") << "well, shit."
                               << "well, ****.";
        QTest::newRow("capitals") << "SHIT!"
                                  << "****!";
        QTest::newRow("plural") << "assholes"
                                << "********";
        QTest::newRow("digits") << "5h1t"
                                << "****";
        QTest::newRow("wide letters") << "ｓｈｉｔ"
                                      << "****";
        QTest::newRow("hidden joiner") << "sh\u200bit"
                                       << "*****";
        QTest::newRow("spelled out") << "a s h i t day"
                                     << "a ******* day";
        QTest::newRow("run together") << "BigShit99"
                                      << "Big****99";
        QTest::newRow("a name in lower case") << "you dick"
                                              << "you ****";
        QTest::newRow("German") << "so eine Scheiße"
                                << "so eine *******";
        QTest::newRow("French") << "merde alors"
                                << "***** alors";
        QTest::newRow("Spanish") << "qué mierda"
                                 << "qué ******";
    }

    void filterMasksRudeWords()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        QCOMPARE(host::masked(text), shown);
    }

    void filterSparesOrdinaryNamesAndTalk()
    {
        const QString ordinary =
            "Scunthorpe|Hancock|Cockburn|Dick Van "
            "Dyke|Dickens|Cassandra|Sussex|Titus|Peter|Fanny|Kuntz|Anand|"
            "Analise|Cummings|Butt|Lolita|Concha|Shital|Matsushita|Essex|Hitchcock|McCoon|Abbot|"
            "Botond|Talbot|"
            "Nazir|Phuc|Dikshit|Wang|Penistone|Assisi|Virginia|We are tied up|Bitte noch mal|café "
            "con leche|"
            "455 points|Love you xx|I suck at this|a bite of cake|Class 5B|Pass|李明|محمد";
        for (const QString &text : ordinary.split('|'))
            QCOMPARE(errorOf(host::checkedPublicName(text)) + text, "no error" + text);
        for (int attempt = 0; attempt < 200; ++attempt)
            QVERIFY(host::checkedPublicName(host::generatedName()));
    }

    void filterSeesThroughDigitsAndWordsRunTogetherInAName()
    {
        for (const QString &name : QString("Sh1thead|shithead|xXfuckerXx|a55hole|Dickhead99|b1tch|"
                                           "bigshit|S.h.i.t|fuuuck|Arschl0ch|c0nnard")
                                       .split('|'))
            QVERIFY2(!host::checkedPublicName(name), qPrintable(name));
    }

    void nothingPassesForBot()
    {
        for (const QString &name :
             QString("BOT|bot|B0T|ВОТ|ΒΟΤ|Ｂｏｔ|B O T|[BOT]|B\u200bOT|Bót|BOT 2|The "
                     "BOT|ʙᴏᴛ|𝐁𝐎𝐓|BOT\u3164|BOT:")
                 .split('|'))
            QVERIFY2(errorOf(host::checkedPublicName(name, false)).contains("BOT"),
                     qPrintable(name));
    }

    void lookAlikeNamesGetANumber()
    {
        const QStringList here{"Bill", "Zoë", "Sam", "Sam 2"};
        for (const QString &name : QString("bill|BiII|Bi11|Вill|B ill|Bill.|Zoe").split('|'))
            QCOMPARE(host::distinctName(name, here), name + " 2");
        QCOMPARE(host::distinctName("Sam", here), "Sam 3");
        QCOMPARE(host::distinctName("Billy", here), "Billy");
    }

    void destinationIsReadAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("code");

        QTest::newRow("code") << " bcd-fgh "
                              << ""
                              << "BCDFGH";
        QTest::newRow("address") << "192.168.1.20"
                                 << "http://192.168.1.20:4741"
                                 << "";
        QTest::newRow("port") << "192.168.1.20:80"
                              << "http://192.168.1.20:80"
                              << "";
        QTest::newRow("IPv6") << "[::1]"
                              << "http://[::1]:4741"
                              << "";
        QTest::newRow("local name") << "attic.local"
                                    << "http://attic.local:4741"
                                    << "";
        QTest::newRow("internet name") << "Play.Example.org/"
                                       << "https://play.example.org"
                                       << "";
        QTest::newRow("link") << "http://example.org:8/rooms/bcdfgh?x#y"
                              << "http://example.org:8"
                              << "BCDFGH";
        QTest::newRow("app link") << "parlours://example.org/rooms/BCDFGH"
                                  << "https://example.org"
                                  << "BCDFGH";
    }

    void destinationIsReadAsPeopleTypeIt()
    {
        QFETCH(QString, text);
        QFETCH(QString, host);
        QFETCH(QString, code);
        const protocol::Destination destination = must(protocol::destinationIn(text));
        QCOMPARE(destination.host.toString(), host);
        QCOMPARE(destination.code, code);
    }

    void otherTextIsNoDestination()
    {
        for (const QString &text :
             QStringList{"", "two words", "file:///etc/passwd", "ftp://example.org",
                         "http://me@example.org", "example.org/rooms/AEIOUY"})
            VERIFY_CONTAINS(errorOf(protocol::destinationIn(text)), "six letters");
    }

    void onlyLoopbackAndTlsArePrivate()
    {
        for (const QString &host : QStringList{"https://example.org", "http://localhost:1",
                                               "http://127.0.0.1", "http://[::1]"})
            QVERIFY(protocol::isPrivateChannel(QUrl(host)));
        for (const QString &host : QStringList{"http://example.org", "http://192.168.1.2",
                                               "http://localhost.example.org"})
            QVERIFY(!protocol::isPrivateChannel(QUrl(host)));
    }
};

PARLOUR_TEST(WordsTest)
#include "tst_words.moc"
