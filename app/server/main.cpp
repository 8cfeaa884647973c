// parlour-server: reads the command line, then serves or does a chore.
#include "authoring/builtinpacks.h"
#include "net/host/host.h"
#include "net/protocol/address.h"
#include "server/chores.h"
#include "server/eventloop.h"
#include "storage/serverdata.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSslKey>
#include <QSslSocket>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace parlour;

namespace {

struct Endpoint
{
    QHostAddress address;
    quint16 port = 0;
};

void describe(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        "Hosts Parlour's accounts, leaderboards and rooms.\n\n"
        "With no command it serves. All but restore work while it does:\n"
        "  add-pack PACK          offer a pack, or a newer copy of one\n"
        "  remove-pack ID         stop offering it\n"
        "  add-venue NAME         print a key for its kiosks, in place of any earlier one\n"
        "  remove-venue NAME      remove it, with its scores\n"
        "  backup FILE            write all data to a new SQLite file\n"
        "  restore FILE           replace all data with an SQLite file's\n"
        "  reset-password EMAIL   read a new one from standard input");
    parser.addOptions({
        {"listen", "The address and port. Port 0 picks a free one.", "HOST:PORT",
         "127.0.0.1:" + QString::number(protocol::usualPort)},
        {"database", "An SQLite file, or postgres://USER@HOST/NAME.", "FILE|URL"},
        {"tls-cert", "Serve https with this PEM certificate chain.", "FILE"},
        {"tls-key", "The certificate's PEM private key.", "FILE"},
        {"behind-proxy", "Believe X-Forwarded-For and X-Forwarded-Proto."},
    });
    parser.addPositionalArgument("command", "A chore to do instead of serving.",
                                 "[COMMAND ARGUMENT]");
}

Expected<Endpoint> readEndpoint(const QString &text)
{
    const QUrl url("tcp://" + text, QUrl::StrictMode);
    const QHostAddress address =
        url.host() == "localhost" ? QHostAddress::LocalHost : QHostAddress(url.host());
    if (address.isNull() || url.port() < 0 || !url.path().isEmpty())
        return Error{
            "--listen takes an IP address and a port, such as 127.0.0.1:4741 or [::]:4741."};
    return Endpoint{address, quint16(url.port())};
}

Expected<QSslConfiguration> readTls(const QString &certificatePath, const QString &keyPath)
{
    QFile certificateFile(certificatePath);
    QFile keyFile(keyPath);
    for (QFile *file : {&certificateFile, &keyFile}) {
        if (!file->open(QIODevice::ReadOnly))
            return Error{file->fileName() + ": " + file->errorString() + '.'};
    }

    const QList<QSslCertificate> chain = QSslCertificate::fromDevice(&certificateFile);
    if (chain.isEmpty())
        return Error{certificatePath + " holds no PEM certificate."};
    const QSslKey key(&keyFile, chain.first().publicKey().algorithm());
    if (key.isNull())
        return Error{keyPath + " holds no unencrypted PEM key of the certificate's kind."};

    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    return tls;
}

/// Raises the process's limit on open files as far as it goes, and returns how many sockets fit.
int connectionsPossible(int wanted)
{
#ifdef Q_OS_UNIX
    constexpr rlim_t spare = 200;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::min(files.rlim_max, std::max(files.rlim_cur, rlim_t(wanted) + spare));
        setrlimit(RLIMIT_NOFILE, &files);
        return int(std::min(rlim_t(wanted), std::max(files.rlim_cur, 2 * spare) - spare));
    }
#endif
    return wanted;
}

int serve(Database &database, const Endpoint &endpoint, host::HostOptions options)
{
    // An outage fails every request, and one line says as much as thousands.
    QObject::connect(&database, &Database::failed, qApp,
                     [last = QString(), since = QElapsedTimer()](const QString &message) mutable {
                         if (std::exchange(last, message) != message || since.hasExpired(60000)) {
                             complain(message);
                             since.start();
                         }
                     });

    SystemClock clock;
    options.limits.connections = connectionsPossible(options.limits.connections);
    host::Host server(database, clock, options);
    const Expected<quint16> port = server.listen(endpoint.address, endpoint.port);
    if (!port)
        return fail(BadInput, "Cannot listen on port " + QString::number(endpoint.port) + ": "
                                  + port.error().message + '.');

    QUrl url(QLatin1String(options.tls ? "https:" : "http:"));
    url.setHost(endpoint.address.toString());
    url.setPort(*port);
    QTextStream(stdout) << "listening on " << url.toString() << Qt::endl;
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    describe(parser);
    if (const auto status = parseArguments(parser, "parlour-server", argc, argv))
        return *status;

    using Chore = ExitStatus (*)(Database &, const QString &);
    const QMap<QString, Chore> chores{{"add-pack", addPack},
                                      {"remove-pack", removePack},
                                      {"add-venue", addVenue},
                                      {"remove-venue", removeVenue},
                                      {"backup", backUp},
                                      {"restore", restore},
                                      {"reset-password", resetPassword}};
    const QStringList words = parser.positionalArguments();
    const Expected<Endpoint> endpoint = readEndpoint(parser.value("listen"));
    if (!words.isEmpty() && (words.size() != 2 || !chores.contains(words[0])))
        return fail(BadUsage,
                    "Expected one of " + chores.keys().join(", ") + ", and its argument.");
    if (!endpoint)
        return fail(BadUsage, endpoint.error().message);
    if (parser.isSet("tls-cert") != parser.isSet("tls-key"))
        return fail(BadUsage, "--tls-cert and --tls-key go together.");

    useLoopForManySockets();
    const QCoreApplication application(argc, argv);

    host::HostOptions options{.behindProxy = parser.isSet("behind-proxy")};
    if (parser.isSet("tls-cert")) {
        const Expected<QSslConfiguration> tls =
            readTls(parser.value("tls-cert"), parser.value("tls-key"));
        if (!tls)
            return fail(BadInput, tls.error().message);
        options.tls = *tls;
    }

    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/server.db";
    const QString location = parser.isSet("database") ? parser.value("database") : usual;
    // Opening it would make it, and the backup would be of nothing.
    if (words.value(0) == "backup" && !location.contains("://") && !QFileInfo::exists(location))
        return fail(BadInput, "There is no database " + location + '.');
    if (words.value(0) == "restore" && isServed(location))
        return fail(BadInput, "A server is running on this database. Stop it first.");

    Database database(serverData(location));
    if (const Opening opening = *database.opening().wait(); opening.condition != Condition::Sound)
        return fail(BadInput, opening.message);
    if (const auto installed =
            PackRepository(database).installBuiltIn(builtInPacksStamp(), readBuiltInPacks).wait();
        !installed)
        return fail(BadInput, installed.error().message);

    return words.isEmpty() ? serve(database, *endpoint, options)
                           : chores[words[0]](database, words[1]);
}
