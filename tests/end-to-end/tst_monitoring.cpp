#include "end-to-end/server.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace parlour;
using namespace parlour::test;

class MonitoringTest : public QObject
{
    Q_OBJECT

private slots:
    void logAndCountsShowWhatHappensAndNothingOfAnyone()
    {
        ServerProcess server({"--behind-proxy", "--metrics-port", "0"});
        QString log;
        awaitThat([&] { return (log += server.log()).contains("/metrics"); },
                  "the metrics' address");
        const QUrl metrics(QRegularExpression("metrics on (\\S+)").match(log).captured(1));
        QCOMPARE(metrics.host(), "127.0.0.1");

        const QByteArray from = "X-Forwarded-For: 203.0.113.77";
        const QByteArray account = "credentials[name]=Wilhelmina&credentials[email]=wilhelmina@"
                                   "example.org&credentials[password]=hunter2hunter2";
        httpCall(server.port, "POST", "/sign-up", account, {from});
        const QString token =
            httpCall(server.port, "POST", "/sign-in", account, {from}).at("user.token").toString();
        const QString code = httpCall(server.port, "POST", "/rooms", "room[game]=tictactoe", {from})
                                 .at("room.code")
                                 .toString();
        Guest first(server.port, code, "'account': '" + token + '\'');
        Guest second(server.port, code, "'name': 'Bartholomew'");
        for (const int cell : {0, 3, 1, 4, 2})
            QCOMPARE((cell < 3 ? first : second).sync().play(QString("{'cell': %1}").arg(cell)),
                     "ok");
        while (second.say("I live in Larch Lane") == "ok") {}

        QCOMPARE(httpCall(server.port, "GET", "/metrics").status, 404);
        const HttpReply reply = httpCall(quint16(metrics.port()), "GET", "/metrics");
        QVERIFY(reply.headers["content-type"].startsWith("text/plain; version=0.0.4"));
        const QStringList lines = QString::fromUtf8(reply.body).split('\n', Qt::SkipEmptyParts);
        const QRegularExpression wellFormed(
            R"re(^(# (HELP \w+ .+|TYPE \w+ (counter|gauge))|\w+(\{(\w+="[\w-]+",?)+\})? \d+)$)re");
        QCOMPARE(lines.filter(wellFormed), lines);
        for (const QString &line :
             QStringList{"parlour_rooms 1", "parlour_room_sockets 2", "parlour_moves_total 5",
                         "parlour_matches_ended_total{game=\"tictactoe\",cause=\"finished\"} 1",
                         "parlour_limit_refusals_total{code=\"too-many\"} 1"})
            QVERIFY2(lines.contains(line), reply.body.constData());

        QCOMPARE(server.stop(SIGTERM), 0);
        log += server.log();
        for (const char *line : {"parlour.rooms: A match of tictactoe ended",
                                 "parlour.limits: Refused", "parlour.storage: Told to stop"})
            VERIFY_CONTAINS(log, QLatin1String(line));
        for (const QString &secret :
             QStringList{"ilhelmina", "Bartholomew", "Larch", "hunter2", "203.0.113", token, code,
                         second.at("welcome.token").toString()})
            QVERIFY2(!log.contains(secret) && !reply.body.contains(secret.toUtf8()),
                     qPrintable(secret));
    }
};

PARLOUR_TEST(MonitoringTest)
#include "tst_monitoring.moc"
