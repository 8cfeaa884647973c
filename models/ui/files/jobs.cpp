#include "ui/files/jobs.h"

#include "authoring/packfile.h"
#include "ui/files/picked.h"

#include <QDir>

namespace parlour {

Jobs::Jobs(QObject *parent)
    : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
}

void Jobs::stop()
{
    cancel();
    m_worker.waitForDone();
}

bool Jobs::begin(const QString &task)
{
    if (!m_task.isEmpty())
        return false;
    m_task = task;
    m_progress = 0;
    m_cancelled = false;
    emit progressed();
    return true;
}

Progress Jobs::reporter()
{
    return [this](int done, int total) {
        QMetaObject::invokeMethod(this, [=, this] {
            m_progress = double(done) / total;
            emit progressed();
        });
        return !m_cancelled;
    };
}

void Jobs::end(const Report &notes)
{
    QList<NoteRow> rows;
    for (const Note &note : notes)
        rows.append({note});
    m_report.assign(rows);
    m_task.clear();
    emit progressed();
    emit ended();
}

void Jobs::fail(const Report &notes, const Error &error)
{
    end(m_cancelled ? Report() : notes);
    emit told(m_cancelled ? tr("Cancelled. Nothing has changed.") : error.message);
}

void Jobs::save(const QString &picked,
                const std::function<Expected<QString>(const QString &, const Progress &)> &write)
{
    const auto work = [=](const Progress &progress, Report &) {
        return writeIntoPicked(picked,
                               [&](const QString &folder) { return write(folder, progress); });
    };
    run<QString>(tr("Exporting…"), work, [this](const QString &file) {
        emit told(tr("Saved as %1").arg(QDir::toNativeSeparators(file)));
    });
}

void Jobs::saveCsv(const QString &picked, const QString &stem,
                   const std::function<Expected<QByteArray>()> &contents)
{
    save(picked, [=](const QString &folder, const Progress &) -> Expected<QString> {
        const QString target = unusedPath(folder, stem, "csv");
        const Expected<QByteArray> bytes = contents();
        const Expected<Done> saved = bytes ? saveFile(target, *bytes) : bytes.error();
        return saved ? Expected(target) : saved.error();
    });
}

} // namespace parlour
