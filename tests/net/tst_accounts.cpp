#include "net/rig.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class AccountsTest : public QObject
{
    Q_OBJECT

    static HttpReply signIn(const Rig &rig, const QString &email, const QString &password)
    {
        const QJsonObject body{
            {"credentials", QJsonObject{{"email", email}, {"password", password}}}};
        return rig.call("POST", "/sign-in", QString::fromUtf8(json::compact(body)));
    }

private slots:
    void signUpThenSignInWithTheEmailInAnyCase()
    {
        const Rig rig;
        const HttpReply made =
            rig.call("POST", "/sign-up",
                     "{'credentials': {'email': 'Émile.Zola@Example.org', "
                     "'password': '8 enough', 'password_confirmation': '8 enough'}}");
        QCOMPARE(made.status, 201);
        QCOMPARE(made.at("user._id"), QString::number(made.at("user.id").toInt()));
        QVERIFY(made.at("user.token").isUndefined());
        QVERIFY(!made.at("user.name").toString().contains("zola", Qt::CaseInsensitive));

        const HttpReply in = signIn(rig, "éMILE.zola@example.ORG", "8 enough");
        QCOMPARE(in.status, 200);
        QCOMPARE(in.at("user.id"), made.at("user.id"));
        QCOMPARE(in.at("user.email"), "Émile.Zola@Example.org");
    }

    void badSignUpNamesItsCause_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("code");

        const QString good = "'email': 'new@example.org', 'password': '8 enough', ";
        QTest::newRow("nothing") << ""
                                 << "bad-email";
        QTest::newRow("no at") << "'email': 'robin', 'password': '8 enough'"
                               << "bad-email";
        QTest::newRow("taken") << "'email': ' ROBIN@example.org', 'password': '8 enough'"
                               << "email-taken";
        QTest::newRow("no password") << "'email': 'new@example.org'"
                                     << "bad-password";
        QTest::newRow("short password") << "'email': 'a@b', 'password': 'a'"
                                        << "bad-password";
        QTest::newRow("seven characters in more bytes")
            << "'email': 'a@b', 'password': 'äöü😀😀😀😀'"
            << "bad-password";
        QTest::newRow("long password")
            << "'email': 'a@b', 'password': '" + QString(257, 'x') + '\'' << "bad-password";
        QTest::newRow("wrong type") << "'email': ['a@b'], 'password': '8 enough'"
                                    << "malformed";
        QTest::newRow("NUL") << "'email': 'a\\u0000@b', 'password': '8 enough'"
                             << "malformed";
        QTest::newRow("confirmation") << good + "'password_confirmation': 'wp'"
                                      << "bad-confirmation";
        QTest::newRow("email as name") << good + "'name': 'new@example.org'"
                                       << "bad-name";
        QTest::newRow("BOT") << good + "'name': 'b0t'"
                             << "bad-name";
    }

    void badSignUpNamesItsCause()
    {
        QFETCH(QString, fields);
        QFETCH(QString, code);
        Rig rig;
        rig.call("POST", "/sign-up",
                 "{'credentials': {'email': 'robin@example.org', 'password': '8 enough'}}");

        const HttpReply reply = rig.call("POST", "/sign-up", "{'credentials': {" + fields + "}}");
        QCOMPARE(reply.status, 400);
        QCOMPARE(reply.code(), code);
        QCOMPARE(rig.query("SELECT COUNT(*) FROM profiles WHERE id <> 'guest'").toInt(), 1);
    }

    void unknownEmailAndWrongPasswordLookAlike()
    {
        const Rig rig;
        rig.account("robin");
        const HttpReply wrong = signIn(rig, "robin@example.org", "guess");
        QCOMPARE(wrong.status, 401);
        QCOMPARE(signIn(rig, "nobody@example.org", "guess").body, wrong.body);
        QCOMPARE(signIn(rig, "", "").body, wrong.body);
    }

    void secretsAreStoredOnlyAsHashes()
    {
        Rig rig;
        const QString token = rig.account("robin");
        QVERIFY(token.size() >= 43);
        QVERIFY(rig.query("SELECT password FROM accounts").toString().startsWith("$argon2id$"));
        QCOMPARE(rig.query("SELECT hash FROM tokens").toString(), hashOf(token.toUtf8()));
    }

    void tokenOutlivesARestartAndThenExpires()
    {
        Rig rig;
        const QString token = rig.account("robin");
        rig.restart(24h * 29);
        QCOMPARE(rig.call("GET", "/account", {}, token).status, 200);
        rig.restart(24h * 2);
        QCOMPARE(rig.call("GET", "/account", {}, token).code(), "signed-out");
        QCOMPARE(rig.query("SELECT COUNT(*) FROM tokens").toInt(), 0);
    }

    void passwordChangeEndsTheOtherSignIns()
    {
        const Rig rig;
        const QString other = rig.account("robin");
        const HttpReply own = signIn(rig, "robin@example.org", "robin's secret");
        const QString token = own.at("user.token").toString();
        const QString route = "/change-password/" + own.at("user._id").toString();

        QCOMPARE(
            rig.call("PATCH", route, "passwords[old]=guess&passwords[new]=12345678", token).status,
            400);
        QCOMPARE(
            rig.call("PATCH", route, "passwords[old]=robin's+secret&passwords[new]=short", token)
                .status,
            400);
        QCOMPARE(rig.call("GET", "/account", {}, other).status, 200);

        QCOMPARE(
            rig.call("PATCH", route, "passwords[old]=robin's+secret&passwords[new]=12345678", token)
                .status,
            204);
        QCOMPARE(rig.call("GET", "/account", {}, other).status, 401);
        QCOMPARE(rig.call("GET", "/account", {}, token).status, 200);
        QCOMPARE(signIn(rig, "robin@example.org", "robin's secret").status, 401);
        QCOMPARE(signIn(rig, "robin@example.org", "12345678").status, 200);
    }

    void signOutEndsOnlyThatSignIn()
    {
        const Rig rig;
        const QString first = rig.account("robin");
        const QString second = rig.account("robin");
        QCOMPARE(rig.call("DELETE", "/sign-out", {}, {},
                          {"Authorization: Token token=" + first.toLatin1()})
                     .status,
                 204);
        QCOMPARE(rig.call("GET", "/account", {}, first).status, 401);
        QCOMPARE(rig.call("GET", "/account", {}, second).status, 200);
    }

    void nameIsKeptAsText()
    {
        const Rig rig;
        const QString token = rig.account("robin");
        QCOMPARE(
            rig.call("PATCH", "/account", "user[name]=x');+DROP+<b>%251?&user[avatar]=owl", token)
                .status,
            200);
        const HttpReply shown = rig.call("GET", "/account", {}, token);
        QCOMPARE(shown.at("user.name"), "x'); DROP <b>%1?");
        QCOMPARE(shown.at("user.avatar"), "owl");
    }

    void deletingNeedsThePasswordAndLeavesNothing()
    {
        Rig rig;
        const QString token = rig.account("robin");
        rig.call("POST", "/games", {}, token);

        QCOMPARE(rig.call("POST", "/delete-account", "credentials[password]=guess", token).code(),
                 "wrong-password");
        QCOMPARE(rig.call("POST", "/delete-account", "credentials[password]=robin's+secret", token)
                     .status,
                 204);
        for (const QString &table :
             QStringList{"accounts", "tokens", "matches", "seats", "classic_games"})
            QCOMPARE(rig.query("SELECT COUNT(*) FROM " + table).toInt(), 0);
        QVERIFY(!rig.account("robin").isEmpty());
    }

    void guessingIsStoppedWithoutLockingOthersOut()
    {
        Rig rig({.limits = {.wrongPasswords = {2, 30s}}});
        rig.account("robin");
        QCOMPARE(signIn(rig, "robin@example.org", "1").status, 401);
        QCOMPARE(signIn(rig, "ROBIN@example.org", "2").status, 401);
        QCOMPARE(signIn(rig, "robin@example.org", "robin's secret").status, 429);

        QVERIFY(!rig.account("sam").isEmpty());
        const QByteArray right =
            "credentials[email]=robin@example.org&credentials[password]=robin's+secret";
        QCOMPARE(httpCall(rig.port, "POST", "/sign-in", right, {}, "127.0.0.2").status, 200);
        rig.pass(30s);
        QCOMPARE(signIn(rig, "robin@example.org", "robin's secret").status, 200);
    }

    void floodOfSignInsIsRefusedByAddress()
    {
        const Rig rig({.limits = {.passwords = {2, 1h}}});
        const QString token = rig.account("robin");
        const HttpReply refused = signIn(rig, "robin@example.org", "robin's secret");
        QCOMPARE(refused.status, 429);
        QVERIFY(refused.headers.contains("retry-after"));
        QCOMPARE(rig.call("GET", "/account", {}, token).status, 200);
        QCOMPARE(httpCall(rig.port, "POST", "/sign-in", {}, {}, "127.0.0.2").status, 401);
    }
};

PARLOUR_TEST(AccountsTest)
#include "tst_accounts.moc"
