// The database and its thread. Repositories queue work here, which runs in order, each piece in a
// transaction of its own.
#pragma once

#include "storage/datasource.h"
#include "storage/reply.h"

#include <QThread>

#include <atomic>

namespace parlour {

class Database : public QObject
{
    Q_OBJECT

public:
    using Opener = std::function<std::unique_ptr<DataSource>()>;

    /// Returns at once, and opens the source on the database thread. Work may be queued straight
    /// away.
    explicit Database(Opener open);
    /// The app's database: see DataFolder.
    explicit Database(const QString &folder);
    /// Finishes the work that is queued.
    ~Database() override;

    Reply<Opening> opening();

    /// Queues `work(Sql &)`. It may be called from any thread.
    template<typename Work>
    auto run(Work work)
    {
        return submit(std::move(work), Sequel::Nothing);
    }

    /// As run(), for work that changes what screens show: changed() follows its commit.
    template<typename Work>
    auto change(Work work)
    {
        return submit(std::move(work), Sequel::Changed);
    }

    /// As change(), for work that deletes what someone wants gone. By the time of the reply it is
    /// off the disk too. Work that returns false has found nothing to delete.
    template<typename Work>
    auto erase(Work work)
    {
        return submit(std::move(work), Sequel::Shred);
    }

    /// Empties SQLite's write-ahead log, which holds deleted text until it is next written over.
    void scrub();

    /// For how long the database has been failing, or busy with one piece of work. Safe on any
    /// thread.
    Millis unavailableFor() const;

signals:
    void changed();
    void erased();
    void failed(const QString &message);

private:
    enum class Sequel { Nothing, Changed, Shred };
    using Moment = std::chrono::steady_clock::time_point;

    template<typename Work, typename T = std::invoke_result_t<Work, Sql &>>
    Reply<T> submit(Work work, Sequel sequel)
    {
        const Promise<T> promise;
        queue([this, promise, sequel, work = std::move(work)] {
            std::optional<T> value;
            const std::optional<Error> error = attempt([&](Sql &sql) { value = work(sql); });
            bool deleted = !error && sequel == Sequel::Shred;
            if constexpr (std::is_same_v<T, bool>)
                deleted = deleted && *value;
            if (deleted)
                shred();
            promise.keep(error ? Expected<T>(*error) : Expected<T>(std::move(*value)));
            if (sequel != Sequel::Nothing)
                emit changed();
        });
        return promise.reply();
    }

    void queue(std::function<void()> job);
    std::optional<Error> attempt(const std::function<void(Sql &)> &work);
    void shred();

    QThread m_thread;
    QObject m_worker;
    /// Touched on the database thread only.
    std::unique_ptr<DataSource> m_source;
    std::atomic<Moment> m_unavailableSince = Moment::max();
};

} // namespace parlour
