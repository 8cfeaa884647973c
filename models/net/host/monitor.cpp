#include "net/host/monitor.h"

#include <QDeadlineTimer>
#include <QMutex>

namespace parlour::host::monitor {

Q_LOGGING_CATEGORY(roomsLog, "parlour.rooms", QtWarningMsg)
Q_LOGGING_CATEGORY(limitsLog, "parlour.limits", QtWarningMsg)
Q_LOGGING_CATEGORY(storageLog, "parlour.storage", QtWarningMsg)

namespace {

/// Its name starts with parlour_, and ends in _total if it only ever rises.
struct Metric
{
    const char *name;
    const char *help;
    bool labelled = false;
};

constexpr std::array gauges{Metric{"connections", "Open connections, of any kind."},
                            Metric{"room_sockets", "Open WebSockets."},
                            Metric{"rooms", "Rooms in this server's memory."}};
constexpr Metric responses{"http_responses_total", "HTTP responses, by status.", true};
constexpr Metric refusals{"limit_refusals_total", "Refusals for a limit, by code.", true};
constexpr Metric roomsMade{"rooms_made_total", "Rooms made."};
constexpr Metric roomsLost{"room_reloads_total", "Rooms dropped from memory, to be loaded again."};
constexpr Metric matchesBegun{"matches_started_total", "Matches started in rooms, by game.", true};
constexpr Metric matchesEnded{"matches_ended_total", "Matches ended, by game and cause.", true};
constexpr Metric moves{"moves_total", "Moves played by people in rooms."};
constexpr Metric failures{"database_failures_total", "Pieces of work that the database failed."};
constexpr Metric outage{"database_unavailable_seconds",
                        "For how long the database has been failing or busy."};

struct Registry
{
    QMutex mutex;
    /// By name, and then by labels.
    QHash<QByteArray, QMap<QString, qint64>> values;
    /// Until when each line of the log is not repeated.
    QHash<QString, QDeadlineTimer> said;
};

Registry &registry()
{
    static Registry all;
    return all;
}

void add(const Metric &metric, const QString &labels = {}, int amount = 1)
{
    const QMutexLocker lock(&registry().mutex);
    registry().values[metric.name][labels] += amount;
}

/// A flood or an outage says the same thousands of times, and one line a minute tells as much.
bool isNews(const QString &line)
{
    const QMutexLocker lock(&registry().mutex);
    QHash<QString, QDeadlineTimer> &said = registry().said;
    said.removeIf([](QHash<QString, QDeadlineTimer>::iterator it) { return it->hasExpired(); });
    if (said.contains(line))
        return false;
    said.insert(line, QDeadlineTimer(std::chrono::minutes(1)));
    return true;
}

QByteArray textOf(const Metric &metric, QMap<QString, qint64> values)
{
    if (!metric.labelled && values.isEmpty())
        values.insert({}, 0);
    const QByteArray name = QByteArray("parlour_") + metric.name;
    QByteArray text = "# HELP " + name + ' ' + metric.help + "\n# TYPE " + name
                    + (name.endsWith("_total") ? " counter\n" : " gauge\n");
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        text += name + value.key().toUtf8() + ' ' + QByteArray::number(*value) + '\n';
    return text;
}

} // namespace

Counted::Counted(Gauge gauge)
    : m_gauge(gauge)
{
    add(gauges[size_t(m_gauge)]);
}

Counted::~Counted()
{
    add(gauges[size_t(m_gauge)], {}, -1);
}

void noteResponse(int status)
{
    add(responses, QString("{status=\"%1\"}").arg(status));
}

void noteRefusal(const Refusal &why)
{
    static const QStringList ofLimits{"too-many", "too-slow", "too-large", "busy", "room-full"};
    if (!ofLimits.contains(why.code))
        return;
    add(refusals, QString("{code=\"%1\"}").arg(why.code));
    if (isNews(why.message))
        qCInfo(limitsLog).noquote() << "Refused with" << why.code + ':' << why.message;
}

void noteRoomMade(const QString &game, bool isPublic)
{
    add(roomsMade);
    qCInfo(roomsLog, "A %s room was made for %s.", isPublic ? "public" : "private",
           qPrintable(game));
}

void noteDamage(const char *what, const Error &why)
{
    qCWarning(storageLog).noquote() << "A stored" << what << "cannot be read:" << why.message;
}

void noteRoomLost()
{
    add(roomsLost);
    if (isNews("lost"))
        qCInfo(roomsLog, "A room was out of step with the database. Its people are reconnecting.");
}

void noteMatchBegan(const QString &game, qsizetype players)
{
    add(matchesBegun, QString("{game=\"%1\"}").arg(game));
    qCInfo(roomsLog, "A match of %s began, for %d.", qPrintable(game), int(players));
}

void noteMove()
{
    add(moves);
}

void noteMatchEnded(const QString &game, Cause cause)
{
    add(matchesEnded, QString(R"({game="%1",cause="%2"})").arg(game, json::nameOf(cause)));
    qCInfo(roomsLog, "A match of %s ended: %s.", qPrintable(game), qPrintable(json::nameOf(cause)));
}

void noteDatabaseFailure(const QString &message)
{
    add(failures);
    if (isNews(message))
        qCWarning(storageLog).noquote() << message;
}

QByteArray metrics(Millis databaseUnavailableFor)
{
    const QMutexLocker lock(&registry().mutex);
    QByteArray text;
    for (const Metric &metric : {gauges[0], gauges[1], gauges[2], responses, refusals, roomsMade,
                                 roomsLost, matchesBegun, matchesEnded, moves, failures})
        text += textOf(metric, registry().values.value(metric.name));
    return text + textOf(outage, {{{}, databaseUnavailableFor / std::chrono::seconds(1)}});
}

} // namespace parlour::host::monitor
