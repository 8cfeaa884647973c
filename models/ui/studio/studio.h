// The Studio's work on whole packs: making, importing, copying, exporting and deleting them.
// One job runs at a time, off the GUI thread. Until its last step it changes nothing in the
// library.
#pragma once

#include "ui/rows.h"
#include "ui/studio/shelving.h"

#include <QQmlEngine>
#include <QThreadPool>

#include <atomic>

namespace parlour {

struct Services;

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

class Studio : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// What is being done, in words. Empty if nothing is.
    Q_PROPERTY(QString task READ task NOTIFY progressed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    /// What the last job skipped or guessed.
    Q_PROPERTY(parlour::RowList *report READ report CONSTANT)

public:
    explicit Studio(Services &services);
    ~Studio() override;
    static Studio *create(QQmlEngine *engine, QJSEngine *);

    QString task() const { return m_task; }
    double progress() const { return m_progress; }
    RowList *report() { return &m_report; }
    const Drafts &drafts() const { return m_drafts; }
    Shelving shelving() const;

    // These end in drafted().
    Q_INVOKABLE void make(const QString &kind);
    Q_INVOKABLE void edit(const QString &id);
    Q_INVOKABLE void copy(const QString &id);

    /// Paths or URLs. A pack with errors becomes a draft, and any other goes into the library.
    Q_INVOKABLE void importFiles(const QStringList &files);
    Q_INVOKABLE void exportPack(const QString &id, const QString &picked);
    /// With its draft, its saved games and its replays. Its scores stay.
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void cancel() { m_cancelled = true; }

    /// The draft that was last made ready to try, or null.
    PackPointer trial() const { return m_trial; }
    void setTrial(PackPointer pack) { m_trial = std::move(pack); }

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
    /// The library's packs or drafts have changed.
    void changed();
    void drafted(const QString &id);
    /// `kind` is empty if it is only a draft so far.
    void imported(const QString &id, const QString &kind, const QString &summary);
    /// How a job ended, to be shown with its report.
    void told(const QString &message);

private:
    bool begin(const QString &task);
    Progress reporter();
    void end(const Report &notes);
    void fail(const Report &notes, const Error &error);
    void draftFrom(const QString &id, bool asCopy);

    Services &m_services;
    Drafts m_drafts;
    QString m_task;
    double m_progress = 0;
    std::atomic_bool m_cancelled = false;
    Rows<NoteRow> m_report{this};
    PackPointer m_trial;
    QThreadPool m_worker;
};

} // namespace parlour
