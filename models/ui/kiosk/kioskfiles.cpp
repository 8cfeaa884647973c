#include "ui/kiosk/kioskfiles.h"

#include "authoring/import/conversion.h"
#include "packs/tr.h"
#include "ui/app/services.h"
#include "ui/files/jobs.h"
#include "ui/kiosk/kiosksettings.h"
#include "ui/kiosk/usagereport.h"
#include "ui/studio/packtransfer.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour {

namespace {

constexpr char setupName[] = "kiosk.json";
constexpr int logoSide = 640;

/// A sentence for each. One that fails does not stop the others.
QStringList takeInAll(const PackTransfer &transfer, const QStringList &files,
                      const Progress &progress, Report &notes)
{
    QStringList outcomes;
    for (const QString &file : files) {
        if (!progress(int(outcomes.size()), int(files.size())))
            break;
        const Expected<Arrived> arrived =
            transfer.takeIn({.paths = {file}, .progress = progress}, notes);
        outcomes.append(arrived ? arrived->summary()
                                : QFileInfo(file).fileName() + ": " + arrived.error().message);
    }
    return outcomes;
}

Expected<QString> writeSetupFile(const PackTransfer &transfer, const KioskSetup &setup,
                                 const QString &folder, const Progress &progress)
{
    const auto work = transfer.workFolder();
    const Expected<QList<PackSummary>> packs = work ? transfer.packs.list().wait() : work.error();
    if (!packs)
        return packs.error();

    QStringList names{setupName};
    for (const PackSummary &pack : *packs) {
        if (pack.builtIn)
            continue;
        const Expected<QString> file = transfer.handOut(pack.id, (*work)->path(), progress);
        if (!file)
            return file.error();
        names.append(QFileInfo(*file).fileName());
    }

    const QString target = unusedPath(folder, "set-up", "parlour-kiosk");
    const Expected<Done> saved =
        saveFile((*work)->filePath(setupName), json::compact(json::write(setup)));
    const Expected<Done> zipped = saved ? zipFiles((*work)->path(), names, target) : saved;
    return zipped ? Expected(target) : zipped.error();
}

struct BroughtSetup
{
    KioskSetup setup;
    QStringList outcomes;
};

// Everything is read before anything is changed, so a damaged file changes nothing.
Expected<BroughtSetup> readSetupFile(const PackTransfer &transfer, const QString &file,
                                     const Progress &progress, Report &notes)
{
    const Error notSetup{Tr::tr("%1 is not a kiosk’s set-up.").arg(QFileInfo(file).fileName())};
    const Expected<SourcePointer> source = isZip(file) ? openZip(file) : notSetup;
    if (!source || !(*source)->files().contains(setupName))
        return source ? notSetup : source.error();

    const Expected<QByteArray> text = (*source)->read(setupName, largestText);
    const Expected<QJsonObject> object = text ? json::parse(*text) : text.error();
    const Expected<KioskSetup> setup = object ? readKioskSetup(*object) : object.error();
    const auto work = setup ? transfer.workFolder() : setup.error();
    if (!work)
        return work.error();

    QStringList packs;
    for (const QString &name : (*source)->files().filter(QRegularExpression("\\.parlour$"))) {
        packs.append(unusedPath((*work)->path(), "pack", "parlour"));
        const Expected<QByteArray> bytes = (*source)->read(name);
        if (const Expected<Done> saved = bytes ? saveFile(packs.last(), *bytes) : bytes.error();
            !saved)
            return Error{name + ": " + saved.error().message};
    }
    if (!progress(0, 1))
        return Error();

    // From here on it cannot be cancelled, as half a set-up is no use.
    const Progress toTheEnd = [&](int done, int total) {
        progress(done, total);
        return true;
    };
    return BroughtSetup{*setup, takeInAll(transfer, packs, toTheEnd, notes)};
}

} // namespace

KioskFiles::KioskFiles(Services &services, Jobs &jobs, const PackTransfer &transfer,
                       KioskSettings &settings)
    : m_services(services)
    , m_jobs(jobs)
    , m_transfer(transfer)
    , m_settings(settings)
{}

void KioskFiles::importPacks(const QString &path)
{
    const auto work = [path, transfer = m_transfer](const Progress &progress, Report &notes) {
        QStringList files;
        for (const QFileInfo &entry : QDir(path).entryInfoList({"*.parlour"}, QDir::Files))
            files.append(entry.filePath());
        return takeInAll(transfer, files.isEmpty() ? QStringList{path} : files, progress, notes);
    };
    m_jobs.run<QStringList>(tr("Importing…"), work, [this](const QStringList &outcomes) {
        emit m_jobs.told(outcomes.join('\n'));
    });
}

void KioskFiles::importLogo(const QString &file)
{
    const auto work = [file](const Progress &, Report &) -> Expected<Converted> {
        const Expected<SourcePointer> source = openPicked({file});
        const Expected<QByteArray> bytes =
            source ? (*source)->read((*source)->files().value(0)) : source.error();
        return bytes ? convertPicture(*bytes, logoSide) : bytes.error();
    };
    m_jobs.run<Converted>(tr("Importing…"), work, [this](const Converted &logo) {
        m_settings.change({{"logo", QString::fromLatin1(logo.bytes.toBase64())}});
    });
}

void KioskFiles::exportSetup(const QString &picked)
{
    m_jobs.save(picked, [setup = m_settings.setup(),
                         transfer = m_transfer](const QString &folder, const Progress &progress) {
        return writeSetupFile(transfer, setup, folder, progress);
    });
}

void KioskFiles::importSetup(const QString &file)
{
    const auto work = [file, transfer = m_transfer](const Progress &progress, Report &notes) {
        return readSetupFile(transfer, file, progress, notes);
    };
    m_jobs.run<BroughtSetup>(tr("Importing…"), work, [this](const BroughtSetup &brought) {
        m_settings.replace(brought.setup);
        emit m_jobs.told(
            (QStringList{tr("The set-up is in place.")} + brought.outcomes).join('\n'));
    });
}

void KioskFiles::exportUsage(const QString &picked)
{
    const QString stem = "usage-" + m_services.clock.wallTime().date().toString(Qt::ISODate);
    m_jobs.saveCsv(
        picked, stem,
        [&usage = m_services.usage, title = m_settings.title()]() -> Expected<QByteArray> {
            const Expected<QList<HourOfUsage>> hours = usage.since({}).wait();
            return hours ? Expected(usageCsv(title, *hours)) : hours.error();
        });
}

} // namespace parlour
