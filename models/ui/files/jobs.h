// Work with files that takes time. One job runs at a time, off the GUI thread.
#pragma once

#include "authoring/import/importer.h"
#include "storage/reply.h"
#include "ui/bridge/rows.h"

#include <QThreadPool>
#include <atomic>

namespace parlour {

struct NoteRow
{
    Note note;

    static void fields(auto &self, auto &&field)
    {
        field("where", self.note.where());
        field("message", self.note.message);
        field("skipped", self.note.kind == Note::Kind::Skipped);
    }
};

class Jobs : public QObject
{
    Q_OBJECT

    /// What is being done, in words. Empty if nothing is.
    Q_PROPERTY(QString task READ task NOTIFY progressed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    /// What the last job skipped or guessed.
    Q_PROPERTY(parlour::RowList *report READ report CONSTANT)

public:
    explicit Jobs(QObject *parent);

    QString task() const { return m_task; }
    double progress() const { return m_progress; }
    RowList *report() { return &m_report; }

    Q_INVOKABLE void cancel() { m_cancelled = true; }
    /// Cancels, and waits until the job has let go of all that it uses.
    void stop();

    /// Runs `work` as the job, unless there is one. A failure is told by told().
    template<typename T>
    void run(const QString &task, std::function<Expected<T>(const Progress &, Report &)> work,
             std::function<void(const T &)> onValue)
    {
        if (!begin(task))
            return;
        const Promise<T> promise;
        const auto notes = std::make_shared<Report>();
        m_worker.start([=, this] { promise.keep(work(reporter(), *notes)); });
        promise.reply().then(
            this,
            [=, this](const T &value) {
                end(*notes);
                onValue(value);
            },
            [=, this](const Error &error) { fail(*notes, error); });
    }

    /// Runs a job that writes a file into a folder and returns its path, and tells where it is.
    void save(const QString &picked,
              const std::function<Expected<QString>(const QString &, const Progress &)> &write);
    /// The same for a spreadsheet, which is called STEM.csv unless that name is taken.
    void saveCsv(const QString &picked, const QString &stem,
                 const std::function<Expected<QByteArray>()> &contents);

signals:
    void progressed();
    void ended();
    /// How a job ended, to be shown with its report.
    void told(const QString &message);

private:
    bool begin(const QString &task);
    Progress reporter();
    void end(const Report &notes);
    void fail(const Report &notes, const Error &error);

    QString m_task;
    double m_progress = 0;
    std::atomic_bool m_cancelled = false;
    Rows<NoteRow> m_report{this};
    QThreadPool m_worker;
};

} // namespace parlour
