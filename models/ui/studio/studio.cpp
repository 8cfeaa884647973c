#include "ui/studio/studio.h"

#include "authoring/document.h"
#include "packs/translation.h"

#include <QDir>

namespace parlour {

Studio::Studio(Jobs &jobs, const PackTransfer &transfer)
    : m_jobs(jobs)
    , m_transfer(transfer)
    , m_drafts(transfer.drafts)
{}

void Studio::make(const QString &kind)
{
    Pack pack = blankPack(json::named<PackKind>(kind).value_or(PackKind::Deck));
    pack.id = newPackId(kind);
    const auto work = [this, pack](const Progress &, Report &) -> Expected<Done> {
        const auto folder = m_transfer.workFolder();
        return folder ? m_drafts.adopt(**folder, pack) : folder.error();
    };
    m_jobs.run<Done>(tr("Making a pack…"), work, [this, id = pack.id](Done) { emit drafted(id); });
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

void Studio::draftFrom(const QString &id, bool asCopy)
{
    const QString language = QLocale().bcp47Name();
    const auto work = [=, this](const Progress &progress, Report &) -> Expected<QString> {
        const auto folder = m_transfer.workFolder();
        Expected<Pack> pack =
            folder ? m_transfer.unpack(id, (*folder)->path(), progress) : folder.error();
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
    m_jobs.run<QString>(tr("Opening the pack…"), work,
                        [this](const QString &made) { emit drafted(made); });
}

void Studio::printPack(const QString &id, const QString &what, const QString &paper,
                       const QString &picked)
{
    m_jobs.save(picked, [=, this, language = QLocale().bcp47Name()](const QString &folder,
                                                                    const Progress &progress) {
        return m_transfer.print(id, language,
                                {.what = json::named<Printout>(what).value_or(Printout::Cards),
                                 .paper = json::named<Paper>(paper).value_or(Paper::A4),
                                 .progress = progress},
                                folder);
    });
}

// A draft is what its author has in mind, so that is what goes out.
void Studio::exportPack(const QString &id, const QString &picked)
{
    m_jobs.save(
        picked, [=, this](const QString &folder, const Progress &progress) -> Expected<QString> {
            if (!m_drafts.has(id))
                return m_transfer.handOut(id, folder, progress);

            const Expected<Pack> pack = m_drafts.read(id);
            if (!pack)
                return pack.error();
            const QString target = packFileIn(folder, *pack);
            const Expected<Done> zipped = zipPackFolder(m_drafts.folderOf(id), *pack, target);
            return zipped ? Expected(target) : zipped.error();
        });
}

void Studio::remove(const QString &id)
{
    const auto work = [this, id](const Progress &, Report &) {
        Expected<bool> removed = m_transfer.packs.remove(id).wait();
        if (removed)
            m_drafts.remove(id);
        return removed;
    };
    m_jobs.run<bool>(tr("Deleting…"), work, [](bool) {});
}

} // namespace parlour
