#include "end-to-end/server.h"
#include "packs/tr.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/settings/language.h"
#include "ui/settings/preferences.h"
#include "ui/together.h"

#include <QQmlComponent>
#include <QXmlStreamReader>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class LanguagesTest : public QObject
{
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString &text)
    {
        static const QRegularExpression mark("%[1-9]|\\{name\\}");
        QSet<QString> marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks.insert(match.captured());
        return marks;
    }

    QTemporaryDir m_extracted;

private slots:
    void everyTextInTheSourceIsTranslated_data()
    {
        for (const QString &code : Language::codes()) {
            const QString name = "parlour_" + code + ".ts";
            QFile::copy(PARLOUR_SOURCE_DIR "/resources/translations/" + name,
                        m_extracted.filePath(name));
        }
        QCOMPARE(QProcess::execute(PARLOUR_SOURCE_DIR "/resources/translations/extract",
                                   {PARLOUR_LUPDATE, m_extracted.path()}),
                 0);

        QTest::addColumn<QString>("code");
        for (const QString &code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyTextInTheSourceIsTranslated()
    {
        QFETCH(QString, code);
        const QString name = "parlour_" + code + ".ts";
        QXmlStreamReader reader(readFile(m_extracted.filePath(name)));
        QString source;
        QStringList faults;
        int messages = 0;
        while (reader.readNext() && !reader.atEnd()) {
            if (reader.isStartElement() && reader.name() == u"source")
                source = reader.readElementText();
            if (!reader.isStartElement() || reader.name() != u"translation")
                continue;

            const bool unfinished = reader.attributes().hasAttribute("type");
            const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
            if (unfinished || text.trimmed().isEmpty()
                || placeholdersIn(text) != placeholdersIn(source))
                faults.append(source);
            ++messages;
        }
        QVERIFY(messages > 0);
        QVERIFY2(faults.isEmpty(), qPrintable(name + " lacks or garbles: " + faults.join(" | ")));
    }

    void languageSwitchesLiveAndIsRemembered()
    {
        const QTemporaryDir folder;
        {
            User user({.dataFolder = folder.path()});
            user.press("Settings");
            user.press("Next language");
            user.press("Next language");
            user.awaitText("Einstellungen");
            user.press("Zurück");
            user.await("Wessen Kinn*");
        }
        User user({.dataFolder = folder.path()});
        user.await("Einstellungen");
    }

    void numbersDatesAndPluralsFollowTheLocale()
    {
        User user;
        const auto say = [&](const QString &language, const QString &expression) {
            user.stage().models.preferences.setLanguage(language);
            user.sync();
            QQmlComponent component(&user.stage().engine);
            component.setData("import QtQml\nimport Parlour\nQtObject { property string it: "
                                  + expression.toUtf8() + " }",
                              {});
            return std::unique_ptr<QObject>(component.create())->property("it").toString();
        };
        QCOMPARE(say("en", "Format.number(12345) + ' ' + Format.seconds(1500)"), "12,345 1.5");
        QCOMPARE(say("de", "Format.number(12345) + ' ' + Format.seconds(1500)"), "12.345 1,5");
        VERIFY_CONTAINS(say("es", "Games.find('memory').boardName('memory/daily/2030-01-31')"),
                        "31 ene");

        const QString rounds = "[1, 2].map(n => Games.find('chin').boardName('chin/duel-' + n + "
                               "'/famous-faces')).join()";
        QCOMPARE(say("en", rounds), "How fast? 1 round,How fast? 2 rounds");
        VERIFY_CONTAINS(say("de", rounds), QRegularExpression("1 Runde,.*2 Runden$"));
    }

    void cardsAndStoriesComeInThePlayersLanguage()
    {
        User user;
        user.stage().models.preferences.setLanguage("de");
        user.press("Quest*");
        user.await("*Kuddelmuddel*");
        user.await("Ritter");
        user.press("Zurück");
        user.press("Memory*");
        user.press("Level 1 *");
        user.await("Karte 1*");
        user.pass(1s);

        const Pack deck = *must(user.stage().services.packs.current("animals").wait());
        const QString name = Driver::nameOf(user.await("Karte 1,*")).section(", ", 1);
        QVERIFY2(deck.translations["de"].values().contains(name), qPrintable(name));
    }

    void serversAnnouncementsAreTranslated()
    {
        const ServerProcess server;
        const QString code = httpCall(server.port, "POST", "/rooms", R"({"room": {"game": "rps"}})")
                                 .at("room.code")
                                 .toString();
        User user;
        goTogether(user, "Robin");
        fillIn(user, "Code, link or address", server.url + "/rooms/" + code);
        user.stage().models.preferences.setLanguage("de");
        user.key(Qt::Key_Return);
        user.awaitText(Tr::tr("%1 has joined.").arg("Robin"));
        QVERIFY(!user.shows("Robin has joined."));
    }
};

PARLOUR_TEST(LanguagesTest)
#include "tst_languages.moc"
