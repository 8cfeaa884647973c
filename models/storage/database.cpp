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
            m_source->sql().rows("PRAGMA wal_checkpoint(TRUNCATE)");
        } catch (const StorageFailure &failure) {
            emit failed(m_source->explain(failure));
        }
    });
}

void Database::queue(std::function<void()> job)
{
    QMetaObject::invokeMethod(&m_worker, std::move(job), Qt::QueuedConnection);
}

std::optional<Error> Database::attempt(const std::function<void(Sql &)> &work)
{
    try {
        Sql &sql = m_source->sql();
        sql.transact([&] { work(sql); });
        return std::nullopt;
    } catch (const StorageFailure &failure) {
        const QString message = m_source->explain(failure);
        emit failed(message);
        return Error{message};
    }
}

} // namespace parlour
