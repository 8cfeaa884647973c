#include "storage/database.h"

#include "storage/datafolder.h"

namespace parlour {

Database::Database(const QString &folder)
    : Database([folder] { return std::make_unique<DataFolder>(folder); })
{}

Database::Database(Opener open)
{
    m_thread.setObjectName("database");
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    queue([this, open = std::move(open)] { m_source = open(); });
}

Database::~Database()
{
    queue([this] {
        m_source.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

Reply<Opening> Database::opening()
{
    const Promise<Opening> promise;
    queue([this, promise] { promise.keep(m_source->opening()); });
    return promise.reply();
}

void Database::scrub()
{
    queue([this] {
        try {
            emptyLog(m_source->sql());
        } catch (const StorageFailure &failure) {
            emit failed(m_source->explain(failure));
        }
    });
}

void Database::shred()
{
    try {
        m_source->shred();
    } catch (const StorageFailure &failure) {
        emit failed(m_source->explain(failure));
    }
    emit erased();
}

Millis Database::unavailableFor() const
{
    const Moment since = m_unavailableSince;
    const Moment now = std::chrono::steady_clock::now();
    return since > now ? Millis(0) : std::chrono::duration_cast<Millis>(now - since);
}

void Database::queue(std::function<void()> job)
{
    QMetaObject::invokeMethod(&m_worker, std::move(job), Qt::QueuedConnection);
}

std::optional<Error> Database::attempt(const std::function<void(Sql &)> &work)
{
    if (m_unavailableSince.load() == Moment::max())
        m_unavailableSince = std::chrono::steady_clock::now();
    try {
        Sql &sql = m_source->sql();
        sql.transact([&] { work(sql); });
        m_unavailableSince = Moment::max();
        return std::nullopt;
    } catch (const StorageFailure &failure) {
        if (failure.code == 0)
            m_unavailableSince = Moment::max();
        const QString message = m_source->explain(failure);
        emit failed(message);
        return Error{message};
    }
}

} // namespace parlour
