#include "ui/studio/packtransfer.h"

#include "authoring/builtinpacks.h"
#include "authoring/checker.h"
#include "authoring/import/photonames.h"
#include "authoring/import/text.h"
#include "authoring/pictures.h"
#include "packs/packkinds.h"
#include "packs/tr.h"
#include "packs/translation.h"

#include <QSet>

namespace parlour {

namespace {

Origin originOf(const QString &id)
{
    return builtInPackIds().contains(id) ? Origin::BuiltIn : Origin::Outside;
}

Expected<PackBundle> bundleIn(PackRepository &packs, const QString &id)
{
    const Expected<PackPointer> found = packs.current(id).wait();
    if (!found || !*found)
        return found ? Error{Tr::tr("That pack is no longer here.")} : found.error();

    const auto load = [&packs, pack = *found](const QString &path) -> Expected<QByteArray> {
        const Expected<MediaFile> file = packs.media(pack->media[path]).wait();
        return file ? Expected(file->bytes) : file.error();
    };
    return PackBundle{.pack = **found, .load = load};
}

Error heldByDraft(const Pack &pack)
{
    return {Tr::tr("“%1” has a draft in the Studio. Finish or discard it, then import this again.")
                .arg(pack.title)};
}

/// The size that its pictures were given, if any is large enough to tell. Names and crops are kept
/// by a picture's hash, so an update must give them the same.
std::optional<int> pictureSideOf(const Pack &pack, PackRepository &packs)
{
    const int usual = infoOf(pack.kind).longestSide;
    for (const QString &hash : pack.media) {
        const Expected<MediaFile> file = packs.media(hash).wait();
        const Expected<Raster> picture =
            file ? readRaster(file->bytes, {usual, usual}) : file.error();
        if (picture && picture->shrunk)
            return longestSideFor({.exhibition = true});
        if (picture && std::max(picture->image.width(), picture->image.height()) == usual)
            return usual;
    }
    return std::nullopt;
}

/// The pack's own question, and the translations of the texts that it still has.
void keepWhatNoSheetHas(Pack &pack, const Pack &older)
{
    pack.gameTitle = older.gameTitle;
    pack.question = older.question;
    const QStringList all = textsOf(pack);
    const QSet<QString> texts(all.begin(), all.end());
    Translations kept = older.translations;
    for (QMap<QString, QString> &table : kept)
        table.removeIf(
            [&](QMap<QString, QString>::iterator one) { return !texts.contains(one.key()); });
    pack.translations = merged(kept, pack.translations);
}

/// With `replacesDraft`, the user has agreed to lose the draft that has its id.
Expected<Arrived> shelve(Imported imported, ScratchFolder &work, const PackTransfer &transfer,
                         bool replacesDraft)
{
    const Drafts &drafts = transfer.drafts;
    Pack &pack = imported.pack;
    const bool sound = checkWithoutMedia(pack, quickExploration).errorCount() == 0;

    if (!sound && !transfer.heedsDrafts)
        return Error{Arrived{pack}.summary()};

    // No built-in pack is ever overwritten, and no draft unasked.
    if (pack.id.trimmed().isEmpty() || builtInPackIds().contains(pack.id)
        || (!sound && drafts.has(pack.id) && !replacesDraft))
        pack.id = newPackId(pack.title);
    if (!sound) {
        const Expected<Done> adopted = drafts.adopt(work, pack, Drafts::Start::WorthKeeping);
        return adopted ? Expected(Arrived{pack}) : adopted.error();
    }

    const Expected<PackPointer> older = transfer.packs.current(pack.id).wait();
    if (!older)
        return older.error();
    const bool updated = *older != nullptr;
    if (transfer.heedsDrafts && drafts.has(pack.id) && !replacesDraft)
        return heldByDraft(pack);
    if (updated && imported.lostMedia) {
        return Error{
            Tr::tr("This copy of “%1” is not whole, so the one you have is kept.").arg(pack.title)};
    }

    const Expected<Done> written = writePackJson(work.path(), writePack(pack));
    const Expected<PackContents> contents = written ? readPackAt(work.path()) : written.error();
    const Expected<Done> installed =
        contents ? transfer.packs.install(contents->bundle).wait() : contents.error();
    if (installed && replacesDraft)
        drafts.remove(pack.id);
    return installed ? Expected(Arrived{pack, true, updated}) : installed.error();
}

} // namespace

QString Arrived::summary() const
{
    const QString sentence =
        !installed ? Tr::tr("“%1” has problems to fix before it can be played.")
        : updated  ? Tr::tr("“%1” is updated. Its scores and saved games are kept.")
                   : Tr::tr("“%1” is ready to play.");
    return sentence.arg(pack.title);
}

Expected<std::unique_ptr<ScratchFolder>> PackTransfer::workFolder() const
{
    std::unique_ptr<ScratchFolder> work = drafts.workFolder();
    if (!work->isValid())
        return Error{
            Tr::tr("Parlour cannot write to its data folder: %1.").arg(work->errorString())};
    return work;
}

Expected<Arrived> PackTransfer::takeIn(ImportRequest request, Report &notes,
                                       const QString &replaced) const
{
    const auto work = workFolder();
    if (!work)
        return work.error();
    const Expected<PackPointer> older =
        replaced.isEmpty() ? PackPointer() : packs.current(replaced).wait();
    if (!older)
        return older.error();
    if (*older)
        request.pictureSide = pictureSideOf(**older, packs);
    request.target = (*work)->path();
    Expected<Imported> made = importPack(request, notes);
    if (!made || !request.progress(1, 1))
        return made ? Error() : made.error();

    const bool drafted = !replaced.isEmpty() && drafts.has(replaced);
    if (*older && drafted)
        return heldByDraft(**older);
    if (const Expected<Pack> before = *older  ? **older
                                    : drafted ? drafts.read(replaced)
                                              : Error()) {
        made->pack.id = replaced;
        made->pack.title = before->title;
        if (request.choices.exhibition.value_or(true) && before->isExhibition())
            made->pack.exhibition = true;
        keepNamesAndCrops(made->pack, *before);
        keepWhatNoSheetHas(made->pack, *before);
    }
    proposeSurnamesFor(*made, notes);
    return shelve(*made, **work, *this, drafted);
}

Expected<Pack> PackTransfer::unpack(const QString &id, const QString &folder,
                                    const Progress &progress) const
{
    const Expected<PackBundle> bundle = bundleIn(packs, id);
    return bundle ? unpackInto(folder, *bundle, originOf(id), progress) : bundle.error();
}

Expected<QString> PackTransfer::print(const QString &id, const QString &language,
                                      PrintRequest request, const QString &folder) const
{
    Expected<PackBundle> bundle = bundleIn(packs, id);
    if (!bundle)
        return bundle.error();
    bundle->pack = translated(bundle->pack, language);
    request.origin = originOf(id);

    const QString target =
        unusedPath(folder, slugOf(bundle->pack.title + ' ' + json::nameOf(request.what)), "pdf");
    const Expected<QByteArray> pdf = printPack(*bundle, request);
    const Expected<Done> saved = pdf ? saveFile(target, *pdf) : pdf.error();
    return saved ? Expected(target) : saved.error();
}

Expected<QString> PackTransfer::handOut(const QString &id, const QString &folder,
                                        const Progress &progress) const
{
    const auto work = workFolder();
    const Expected<Pack> pack = work ? unpack(id, (*work)->path(), progress) : work.error();
    if (!pack)
        return pack.error();

    const QString target = packFileIn(folder, *pack);
    const Expected<Done> written = writePackJson((*work)->path(), writePack(*pack));
    const Expected<Done> zipped = written ? zipPackFolder((*work)->path(), *pack, target) : written;
    return zipped ? Expected(target) : zipped.error();
}

QString packFileIn(const QString &folder, const Pack &pack)
{
    const QString stem = slugOf(pack.title);
    return unusedPath(folder, stem.isEmpty() ? QString("pack") : stem, "parlour");
}

} // namespace parlour
