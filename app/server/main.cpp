// parlour-server: reads the command line, then serves or carries out a command.
#include "authoring/builtinpacks.h"
#include "net/protocol/address.h"
#include "server/datacommands.h"
#include "server/eventloop.h"
#include "server/packcommands.h"
#include "server/serve.h"
#include "server/venuecommands.h"
#include "stopsignals.h"
#include "storage/profiles.h"
#include "storage/restore.h"
#include "storage/serverdata.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

using namespace parlour;

namespace {

struct Request
{
    /// Empty to serve.
    QString command;
    QString argument;
    std::optional<Sharing> sharing;
    ServeOptions serving;
};

void describe(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        "Hosts Parlour's accounts, leaderboards and rooms.\n\n"
        "With no command it serves. All but restore work while it does:\n"
        "  add-pack PACK          add a pack, or a newer copy of one, and print its link\n"
        "  list-packs             the packs, each with its link or who has it\n"
        "  share-pack ID          change who has it: --public, --private or --venue\n"
        "  remove-pack ID         delete it, with its replays\n"
        "  add-venue NAME         print a key for its kiosks, in place of any earlier one\n"
        "  remove-venue NAME      remove it, with its scores\n"
        "  list-kiosks            when each was last heard from, its version and its packs\n"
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
        {"url", "How people reach the server, for the links of its packs.", "URL"},
        {"metrics-port", "Serve counts for Prometheus at 127.0.0.1:PORT/metrics.", "PORT"},
        {"public", "Anyone may list the pack and play it."},
        {"private", "Only kiosks, and those with its link. A new pack is private."},
        {"venue", "Only this venue's kiosks get the pack.", "NAME"},
    });
    parser.addPositionalArgument("command", "What to do instead of serving.", "[COMMAND ARGUMENT]");
}

Expected<ServeOptions> readServing(const QCommandLineParser &parser)
{
    const QUrl listen("tcp://" + parser.value("listen"), QUrl::StrictMode);
    const QHostAddress address =
        listen.host() == "localhost" ? QHostAddress::LocalHost : QHostAddress(listen.host());
    if (address.isNull() || listen.port() < 0 || !listen.path().isEmpty())
        return Error{
            "--listen takes an IP address and a port, such as 127.0.0.1:4741 or [::]:4741."};
    if (parser.isSet("tls-cert") != parser.isSet("tls-key"))
        return Error{"--tls-cert and --tls-key go together."};

    ServeOptions options{address, quint16(listen.port()), {}, parser.isSet("behind-proxy")};
    bool sound = true;
    if (parser.isSet("metrics-port"))
        options.metricsPort = parser.value("metrics-port").toUShort(&sound);
    if (!sound)
        return Error{"--metrics-port takes a port, such as 9741."};
    if (parser.isSet("url")) {
        const Expected<protocol::Destination> url = protocol::destinationIn(parser.value("url"));
        if (!url || url->host.isEmpty())
            return Error{"--url takes an address, such as https://parlour.example.org."};
        options.url = url->host;
    }
    return options;
}

Expected<Request> readRequest(const QCommandLineParser &parser)
{
    static const QStringList commands{"add-pack",  "share-pack",    "remove-pack",
                                      "add-venue", "remove-venue",  "backup",
                                      "restore",   "reset-password"};
    const QStringList words = parser.positionalArguments();
    if (!words.isEmpty() && words != QStringList{"list-packs"}
        && words != QStringList{"list-kiosks"}
        && (words.size() != 2 || !commands.contains(words[0])))
        return Error{"Expected list-packs, list-kiosks, or one of " + commands.join(", ")
                     + " and its argument."};
    const Expected<ServeOptions> serving = readServing(parser);
    if (!serving)
        return serving.error();

    Request request{words.value(0), words.value(1), {}, *serving};
    for (const Audience audience : {Audience::Private, Audience::Public, Audience::Venue}) {
        if (!parser.isSet(json::nameOf(audience)))
            continue;
        if (request.sharing || (request.command != "add-pack" && request.command != "share-pack"))
            return Error{"add-pack and share-pack take one of --public, --private and --venue."};
        const Expected<QString> venue =
            audience == Audience::Venue ? checkedName(parser.value("venue")) : QString();
        if (!venue)
            return Error{"--venue: " + venue.error().message};
        request.sharing = {audience, *venue};
    }
    if (request.command == "share-pack" && !request.sharing)
        return Error{"share-pack needs --public, --private or --venue."};
    return request;
}

int carryOut(const Request &request, Database &database, const QString &dataFolder)
{
    const auto &[command, argument, sharing, serving] = request;
    if (command == "list-kiosks")
        return listKiosks(database);
    if (command == "add-venue")
        return addVenue(database, argument);
    if (command == "remove-venue")
        return removeVenue(database, argument);
    if (command == "backup")
        return backUp(database, argument);
    if (command == "restore")
        return restore(database, argument, dataFolder);
    if (command == "reset-password")
        return resetPassword(database, argument);

    PackCommands packs(database, serving.url);
    if (command == "add-pack")
        return packs.add(argument, sharing);
    if (command == "share-pack")
        return packs.share(argument, *sharing);
    return command == "remove-pack" ? packs.remove(argument) : packs.list();
}

int run(const Request &request, const QString &chosenLocation)
{
    const QString home = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    const QString location = chosenLocation.isEmpty() ? home + "/server.db" : chosenLocation;
    const bool restoring = request.command == "restore";
    if (restoring && !QFileInfo::exists(request.argument))
        return fail(BadInput, "Cannot open " + request.argument + ": there is no such file.");
    if (restoring && isServed(location))
        return fail(BadInput, "A server is running on this database. Stop it first.");
    if (restoring && !reportDamage(makeWayFor(request.argument, Keeper::Server, location)))
        return BadInput;

    const bool outdated = !restoring && isOutdated(location);
    if (outdated && isServed(location))
        return fail(
            BadInput,
            "An older Parlour is running on this database, and could not use it after an update. "
            "Stop that server first, or use its own parlour-server.");

    // A name that has been typed may have been mistyped. The usual one cannot have been.
    const bool hasPlace = isPostgresUrl(location) || QFileInfo(location).dir().exists();
    const bool mayMake =
        request.command.isEmpty() || (restoring && hasPlace)
        || (chosenLocation.isEmpty() && (restoring || request.command.startsWith("add-")));
    Database database(serverData(location, mayMake ? IfMissing::Make : IfMissing::Refuse));
    const Opening opening = *database.opening().wait();
    if (opening.condition != Condition::Sound)
        return fail(BadInput, opening.message);
    if (outdated && !request.command.isEmpty())
        complain("Updated " + nameOfLocation(location)
                 + ". Earlier releases can no longer open it, or its new backups.");
    if (const auto installed =
            PackRepository(database).installBuiltIn(builtInPacksStamp(), readBuiltInPacks).wait();
        !installed)
        return fail(BadInput, installed.error().message);

    if (request.command.isEmpty())
        return serve(database, nameOfLocation(location), request.serving);
    if (opening.isNew)
        complain("Made a new database: " + nameOfLocation(location));
    return carryOut(request, database,
                    isPostgresUrl(location) ? home : QFileInfo(location).absolutePath());
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    describe(parser);
    if (const auto status = parseArguments(parser, "parlour-server", argc, argv))
        return *status;
    Expected<Request> request = readRequest(parser);
    if (!request)
        return fail(BadUsage, request.error().message);

    useLoopForManySockets();
    const QCoreApplication application(argc, argv);
    if (request->command.isEmpty())
        stopCleanlyOnSignals();

    if (parser.isSet("tls-cert")) {
        const Expected<QSslConfiguration> tls =
            readTls(parser.value("tls-cert"), parser.value("tls-key"));
        if (!tls)
            return fail(BadInput, tls.error().message);
        request->serving.tls = *tls;
    }
    return run(*request, parser.value("database"));
}
