// The work on a draft that takes time, and so runs as a job of the Studio's.
#include "authoring/checker.h"
#include "authoring/import/conversion.h"
#include "storage/packs.h"
#include "ui/studio/draft.h"
#include "ui/studio/picked.h"
#include "ui/studio/studio.h"

#include <QFileInfo>

namespace parlour {

namespace {

Expected<PackBundle> bundleOf(const QString &folder)
{
    Expected<PackContents> contents = readPackAt(folder);
    if (!contents)
        return contents.error();
    contents->bundle.pack.cover = coverFor(contents->bundle.pack);
    return contents->bundle;
}

void takeCreditAndBack(Document &document, const Pack &added)
{
    const QString credit = document.at("credit").toString();
    if (!credit.contains(added.credit))
        document.set("credit", QString(credit + ' ' + added.credit).trimmed());
    if (!added.back.isEmpty() && document.at("back").toString().isEmpty())
        document.set("back", added.back);
}

} // namespace

void Draft::addFiles(const QStringList &files)
{
    const Pack before = pack();
    if (before.kind == PackKind::Campaign) {
        m_studio.importFiles(files);
        return;
    }

    ImportRequest request{.kind = before.kind, .target = m_studio.drafts().folderOf(m_id)};
    const auto work = [request, files, room = mostItems - before.itemCount()](
                          const Progress &progress, Report &notes) mutable -> Expected<Imported> {
        PickedFiles picked(files);
        const Expected<QStringList> paths = picked.paths();
        if (!paths)
            return paths.error();

        request.paths = *paths;
        request.progress = progress;
        Expected<Imported> imported = importPack(request, notes);
        if (imported && imported->pack.itemCount() > room)
            return Error{tr("A pack can have up to %1 cards or faces.").arg(mostItems)};
        return imported;
    };

    m_studio.run<Imported>(
        tr("Adding pictures…"), work, [this, key = before.itemsKey()](const Imported &imported) {
            change({}, [&](Document &document) {
                QJsonArray items = document.at(key).toArray();
                for (const QJsonValue item : writePack(imported.pack).value(key).toArray())
                    items.append(item);
                document.set(key, items);
                takeCreditAndBack(document, imported.pack);
            });
            if (m_studio.report()->count() > 0)
                emit m_studio.told(tr("Added: %1").arg(imported.pack.itemCount()));
        });
}

void Draft::setMedia(const QString &place, const QString &file, MediaKind kind)
{
    const auto work = [=, folder = m_studio.drafts().folderOf(m_id),
                       side = longestSideFor(pack().kind)](const Progress &,
                                                           Report &notes) -> Expected<QString> {
        PickedFiles picked({file});
        const Expected<QStringList> paths = picked.paths();
        const Expected<SourcePointer> source = paths ? openPicked(*paths) : paths.error();
        const Expected<QByteArray> bytes =
            source ? (*source)->read((*source)->files().value(0)) : source.error();
        const Expected<Converted> converted = !bytes ? bytes.error()
                                            : kind == MediaKind::Sound
                                                ? convertSound(*bytes)
                                                : convertPicture(*bytes, side);
        if (!converted)
            return Error{QFileInfo(file).fileName() + ": " + converted.error().message};

        for (const QString &loss : converted->losses)
            Spot{notes, QFileInfo(file).fileName()}.skipped(loss);
        return writeMedia(folder, converted->bytes);
    };

    m_studio.run<QString>(tr("Adding the file…"), work, [this, place](const QString &path) {
        endRun();
        set(place, path);
        endRun();
        if (m_studio.report()->count() > 0)
            emit m_studio.told(tr("The file is added."));
    });
}

// Each job starts by storing the draft as it is now, in case the last write failed.
void Draft::tryOut()
{
    m_writer.waitForDone();
    const auto work = [&packs = m_packs, drafts = m_studio.drafts(), id = m_id,
                       json = m_document.json()](const Progress &,
                                                 Report &) -> Expected<PackPointer> {
        const Expected<Done> written = writePackJson(drafts.folderOf(id), json);
        const Expected<PackBundle> bundle =
            written ? bundleOf(drafts.folderOf(id)) : written.error();
        const Expected<Done> staged = bundle ? packs.stage(*bundle).wait() : bundle.error();
        return staged ? Expected(std::make_shared<const Pack>(bundle->pack)) : staged.error();
    };
    m_studio.run<PackPointer>(tr("Getting it ready…"), work, [this](const PackPointer &staged) {
        m_studio.setTrial(staged);
        emit readyToTry();
    });
}

void Draft::finish()
{
    m_writer.waitForDone();
    const auto work = [&packs = m_packs, drafts = m_studio.drafts(), id = m_id,
                       current = pack()](const Progress &, Report &) -> Expected<Findings> {
        const Findings found = checkWithoutMedia(current, {.runs = 1000});
        if (found.errorCount() > 0)
            return found;

        const Expected<Done> written = writePackJson(drafts.folderOf(id), writePack(current));
        const Expected<PackBundle> bundle =
            written ? bundleOf(drafts.folderOf(id)) : written.error();
        const Expected<Done> installed = bundle ? packs.install(*bundle).wait() : bundle.error();
        if (!installed)
            return installed.error();
        drafts.remove(id);
        return found;
    };
    m_studio.run<Findings>(tr("Saving…"), work, [this](const Findings &found) {
        ++m_edits;
        showFindings(found);
        if (found.errorCount() > 0)
            emit blocked();
        else
            emit finished();
    });
}

void Draft::exportTo(const QString &folder)
{
    m_writer.waitForDone();
    m_studio.exportPack(m_id, folder);
}

void Draft::discard()
{
    m_writer.waitForDone();
    const auto work = [drafts = m_studio.drafts(), id = m_id](const Progress &,
                                                              Report &) -> Expected<Done> {
        drafts.remove(id);
        return Done();
    };
    m_studio.run<Done>(tr("Deleting…"), work, [this](Done) { emit finished(); });
}

} // namespace parlour
