#include "ui/studio/pendingimport.h"

#include "authoring/import/photonames.h"
#include "authoring/kinds/kindtools.h"
#include "ui/studio/draft.h"
#include "ui/studio/draftjobs.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QGuiApplication>
#include <QJsonArray>
#include <QMimeData>
#include <QUrl>

namespace parlour {

namespace {

struct Planned
{
    ImportRequest request;
    ImportPlan plan;
    QList<PackSummary> library;
};

/// Whether the user should see it first. One that failed is worth seeing if a choice can mend it.
bool needsPreview(const ImportPlan &plan)
{
    const ImportChoices &used = plan.guess.used;
    return (plan.guess.isList && !plan.problem) || !used.roles.isEmpty() || !used.encoding.isEmpty()
        || plan.guess.sheets.size() > 1;
}

/// The setting that has the roles which someone gave to columns with these headers.
QString settingFor(const QStringList &headers)
{
    const QByteArray hash =
        QCryptographicHash::hash(headers.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return "import/columns/" + QString::fromLatin1(hash.toHex());
}

/// A corrected sheet is read as it was the last time, or an update would undo that work.
ImportPlan planAsBefore(ImportRequest &request, SettingRepository &settings)
{
    ImportPlan guessed = planImport(request);
    if (guessed.guess.headers.isEmpty() || request.choices.kind)
        return guessed;
    const Expected<QJsonValue> kept = settings.get(settingFor(guessed.guess.headers)).wait();
    if (!kept || !kept->isObject())
        return guessed;

    request.choices.kind = json::named<PackKind>((*kept)["kind"].toString());
    const QJsonArray roles = (*kept)["roles"].toArray();
    for (int at = 0; at < std::min(roles.size(), guessed.guess.used.roles.size()); ++at)
        request.choices.roles.insert(at, Role::fromString(roles[at].toString()).value_or(Role()));
    return planImport(request);
}

QStringList copiedFiles()
{
    QStringList files;
    const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
    for (const QUrl &url : copied ? copied->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

} // namespace

PendingImport::PendingImport(Jobs &jobs, const PackTransfer &transfer, const Draft &draft,
                             DraftJobs &draftJobs, SettingRepository &settings, bool atKiosk)
    : m_jobs(jobs)
    , m_transfer(transfer)
    , m_draft(draft)
    , m_draftJobs(draftJobs)
    , m_settings(settings)
    , m_atKiosk(atKiosk)
{}

void PendingImport::bringFiles(const QStringList &files, bool adding)
{
    // A whole pack is never added to another.
    const auto isPack = [](const QString &file) {
        return file.endsWith(".parlour", Qt::CaseInsensitive);
    };
    start(files, {}, adding && std::ranges::none_of(files, isPack));
}

void PendingImport::bringText(const QString &text, bool adding)
{
    start({}, text, adding);
}

void PendingImport::paste(bool adding)
{
    if (const QStringList files = copiedFiles(); !files.isEmpty())
        bringFiles(files, adding);
    else
        bringText(QGuiApplication::clipboard()->text(), adding);
}

bool PendingImport::canPasteList()
{
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    return text.contains('\n') || text.contains('\t');
}

void PendingImport::start(const QStringList &files, const QString &text, bool adding)
{
    const PackKind kind = m_draft.pack().kind;
    adding = adding && m_draft.isOpen() && toolsFor(kind).readRows;
    const auto picked = std::make_shared<PickedFiles>(files);
    ImportChoices choices;
    if (adding)
        choices = {.kind = kind, .exhibition = m_draft.pack().isExhibition()};
    else if (m_atKiosk)
        choices.exhibition = true;

    const auto work = [=, &transfer = m_transfer, &settings = m_settings, open = m_draft.packId()](
                          const Progress &, Report &notes) -> Expected<Planned> {
        if (files.isEmpty() && text.trimmed().isEmpty())
            return Error{
                tr("Copy a list first: cells from a spreadsheet, or lines such as “dog - Hund”.")};
        const Expected<QStringList> paths = picked->paths();
        Expected<QList<PackSummary>> library = paths ? transfer.packs.list().wait() : paths.error();
        if (!library)
            return library.error();
        for (const Pack &draft : transfer.drafts.list()) {
            if (draft.id != open)
                library->append({draft.id, draft.kind, draft.title});
        }

        ImportRequest request{.paths = *paths, .pasted = text, .choices = choices};
        const ImportPlan plan = planAsBefore(request, settings);
        if (!plan.problem || needsPreview(plan))
            return Planned{request, plan, *library};
        notes = plan.notes;
        return *plan.problem;
    };
    m_jobs.run<Planned>(tr("Reading…"), work, [=, this](const Planned &planned) {
        emit replacing();
        m_picked = picked;
        m_adding = adding;
        m_library = planned.library;
        m_preview.show(planned.request, planned.plan, adding);
        if (needsPreview(planned.plan))
            emit previewWanted();
        else
            accept();
    });
}

void PendingImport::accept()
{
    const ImportPlan &plan = m_preview.plan();
    if (m_adding) {
        m_draftJobs.add(m_preview.request(), needsPreview(plan) ? plan.notes : Report(), m_picked);
        return;
    }

    rememberColumns();
    const QString title = m_preview.title();
    const auto named = [&](const std::function<bool(const PackSummary &)> &fits) {
        return std::ranges::find_if(m_library, [&](const PackSummary &pack) {
            return !plan.wasPack && !pack.builtIn && pack.kind == plan.kind && fits(pack);
        });
    };
    auto twin = named([&](const PackSummary &pack) { return pack.title == title; });
    if (twin == m_library.end())
        twin = named([&](const PackSummary &pack) { return wasImportedAs(pack.id, title); });
    if (twin == m_library.end()) {
        takeIn({});
        return;
    }
    m_twin = twin->id;
    emit twinFound(twin->title);
}

void PendingImport::rememberColumns()
{
    const ImportChoices &chosen = m_preview.request().choices;
    const QStringList &headers = m_preview.plan().guess.headers;
    if (headers.isEmpty() || !chosen.kind)
        return;
    QJsonArray roles;
    for (const Role &role : chosen.roles)
        roles.append(role.toString());
    m_settings.set(settingFor(headers),
                   QJsonObject{{"kind", json::nameOf(*chosen.kind)}, {"roles", roles}});
}

void PendingImport::keepBoth()
{
    const QString wanted = m_preview.title();
    QString title = wanted;
    for (int number = 2; std::ranges::count(m_library, title, &PackSummary::title) > 0; ++number)
        title = QString("%1 (%2)").arg(wanted, QString::number(number));
    m_preview.setTitle(title);
    takeIn({});
}

void PendingImport::takeIn(const QString &replaced)
{
    const ImportPlan &plan = m_preview.plan();
    const auto work = [&transfer = m_transfer, request = m_preview.request(), replaced,
                       picked = m_picked, seen = needsPreview(plan) ? plan.notes : Report()](
                          const Progress &progress, Report &notes) mutable {
        request.progress = progress;
        Expected<Arrived> arrived = transfer.takeIn(request, notes, replaced);
        dropGuessesSeen(notes, seen);
        return arrived;
    };
    m_jobs.run<Arrived>(tr("Importing…"), work, [this](const Arrived &arrived) {
        const Pack &pack = arrived.pack;
        emit imported(pack.id, arrived.installed ? json::nameOf(pack.kind) : QString(),
                      arrived.summary(), !unnamedPhotos(pack).isEmpty(),
                      !unmarkedFaces(pack).isEmpty());
    });
}

} // namespace parlour
