// The database and its thread. Repositories queue work here, which runs in order, each piece in a
// transaction of its own.
#pragma once

#include "storage/datasource.h"
#include "storage/reply.h"

#include <QThread>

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
    template<typename Work, typename T = std::invoke_result_t<Work, Sql &>>
    Reply<T> run(Work work)
    {
        const Promise<T> promise;
        queue([this, promise, work = std::move(work)] {
            std::optional<T> value;
            const std::optional<Error> error = attempt([&](Sql &sql) { value = work(sql); });
            promise.keep(error ? Expected<T>(*error) : Expected<T>(std::move(*value)));
        });
        return promise.reply();
    }

    /// As run(), for work that changes what screens show: changed() follows its commit.
    template<typename Work>
    auto change(Work work)
    {
        auto reply = run(std::move(work));
        queue([this] { emit changed(); });
        return reply;
    }

    /// Empties SQLite's write-ahead log, which holds deleted text until it is next written over.
    void scrub();

signals:
    void changed();
    void failed(const QString &message);

private:
    void queue(std::function<void()> job);
    std::optional<Error> attempt(const std::function<void(Sql &)> &work);

    QThread m_thread;
    QObject m_worker;
    /// Touched on the database thread only.
    std::unique_ptr<DataSource> m_source;
};

} // namespace parlour
