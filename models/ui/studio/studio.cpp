#include "ui/studio/studio.h"

#include "authoring/document.h"
#include "packs/translation.h"
#include "storage/draftfiles.h"
#include "ui/services.h"
#include "ui/studio/picked.h"

#include <QDir>

namespace parlour {

Studio::Studio(Services &services)
    : m_services(services)
    , m_drafts(draftsFolderIn(services.launch.dataFolder))
{
    m_worker.setMaxThreadCount(1);
}

Studio::~Studio()
{
    cancel();
    m_worker.waitForDone();
}

Studio *Studio::create(QQmlEngine *engine, QJSEngine *)
{
    return new Studio(Services::of(engine));
}

bool Studio::begin(const QString &task)
{
    if (!m_task.isEmpty())
        return false;
    m_task = task;
    m_progress = 0;
    m_cancelled = false;
    m_worker.start([this] { m_drafts.tidy(); });
    emit progressed();
    return true;
}

Progress Studio::reporter()
{
    return [this](int done, int total) {
        QMetaObject::invokeMethod(this, [=, this] {
            m_progress = double(done) / total;
            emit progressed();
        });
        return !m_cancelled;
    };
}

void Studio::end(const Report &notes)
{
    QList<NoteRow> rows;
    for (const Note &note : notes)
        rows.append({note});
    m_report.assign(rows);
    m_task.clear();
    emit progressed();
    emit changed();
}

void Studio::fail(const Report &notes, const Error &error)
{
    end(m_cancelled ? Report() : notes);
    emit told(m_cancelled ? tr("Cancelled. Nothing has changed.") : error.message);
}

void Studio::make(const QString &kind)
{
    Pack pack = blankPack(json::named<PackKind>(kind).value_or(PackKind::Deck));
    pack.id = newPackId(kind);
    const auto work = [this, pack](const Progress &, Report &) -> Expected<Done> {
        const auto folder = shelving().workFolder();
        return folder ? m_drafts.adopt(**folder, pack) : folder.error();
    };
    run<Done>(tr("Making a pack…"), work, [this, id = pack.id](Done) { emit drafted(id); });
}

void Studio::edit(const QString &id)
{
    if (m_drafts.has(id))
        emit drafted(id);
    else
        draftFrom(id, false);
}

void Studio::copy(const QString &id)
{
    draftFrom(id, true);
}

Shelving Studio::shelving() const
{
    return {m_drafts, m_services.packs, !m_services.launch.kiosk};
}

void Studio::draftFrom(const QString &id, bool asCopy)
{
    const QString language = QLocale().bcp47Name();
    const auto work = [=, this](const Progress &progress, Report &) -> Expected<QString> {
        const auto folder = shelving().workFolder();
        Expected<Pack> pack =
            folder ? shelving().unpack(id, (*folder)->path(), progress) : folder.error();
        if (pack && asCopy) {
            *pack = translated(*pack, language);
            pack->id = newPackId(pack->title);
            pack->title = tr("%1 (copy)").arg(pack->title);
        }
        const Expected<Done> adopted =
            pack ? m_drafts.adopt(**folder, *pack,
                                  asCopy ? Drafts::Start::WorthKeeping : Drafts::Start::Untouched)
                 : pack.error();
        return adopted ? Expected(pack->id) : adopted.error();
    };
    run<QString>(tr("Opening the pack…"), work,
                 [this](const QString &made) { emit drafted(made); });
}

void Studio::importFiles(const QStringList &files)
{
    const auto work = [this, files](const Progress &progress, Report &notes) {
        PickedFiles picked(files);
        const Expected<QStringList> paths = picked.paths();
        return paths ? shelving().takeIn(*paths, progress, notes) : paths.error();
    };
    run<Arrived>(tr("Importing…"), work, [this](const Arrived &arrived) {
        const Pack &pack = arrived.pack;
        emit imported(pack.id, arrived.installed ? json::nameOf(pack.kind) : QString(),
                      arrived.summary());
    });
}

// A draft is what its author has in mind, so that is what goes out.
void Studio::exportPack(const QString &id, const QString &picked)
{
    save(picked, [=, this](const QString &folder, const Progress &progress) -> Expected<QString> {
        if (!m_drafts.has(id))
            return shelving().handOut(id, folder, progress);

        const Expected<Pack> pack = m_drafts.read(id);
        if (!pack)
            return pack.error();
        const QString target = packFileIn(folder, *pack);
        const Expected<Done> zipped = zipPackFolder(m_drafts.folderOf(id), *pack, target);
        return zipped ? Expected(target) : zipped.error();
    });
}

void Studio::save(const QString &picked,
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

void Studio::saveCsv(const QString &picked, const QString &stem,
                     const std::function<Expected<QByteArray>()> &contents)
{
    save(picked, [=](const QString &folder, const Progress &) -> Expected<QString> {
        const QString target = unusedPath(folder, stem, "csv");
        const Expected<QByteArray> bytes = contents();
        const Expected<Done> saved = bytes ? saveFile(target, *bytes) : bytes.error();
        return saved ? Expected(target) : saved.error();
    });
}

void Studio::remove(const QString &id)
{
    const auto work = [this, id](const Progress &, Report &) {
        Expected<bool> removed = m_services.packs.remove(id).wait();
        if (removed)
            m_drafts.remove(id);
        return removed;
    };
    run<bool>(tr("Deleting…"), work, [](bool) {});
}

} // namespace parlour
