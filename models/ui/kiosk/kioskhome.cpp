#include "ui/kiosk/kioskhome.h"

#include "packs/packkinds.h"
#include "ui/app/services.h"
#include "ui/kiosk/kiosksettings.h"
#include "ui/kiosk/offer.h"
#include "ui/media/pictureproviders.h"
#include "ui/settings/language.h"

namespace parlour {

namespace {

constexpr int mostPacksRead = 20;
constexpr int picturesOnATile = 3;

/// With `asAsked`, a face is only what the game would show of it.
QStringList firstPicturesOf(const Pack &pack, qsizetype most, bool asAsked)
{
    QStringList urls;
    for (qsizetype item = 0; item < pack.itemCount() && urls.size() < most; ++item) {
        const QString hash = pack.media.value(infoOf(pack.kind).pictureOf(pack, item));
        const bool cropped = asAsked && pack.kind == PackKind::Faces;
        const QString url = pictureUrl(hash, cropped ? pack.faces[item].crop.rect() : QRectF());
        if (!url.isEmpty() && !urls.contains(url))
            urls.append(url);
    }
    return urls;
}

} // namespace

KioskHome::KioskHome(Services &services, KioskSettings &settings, Offer &offer, Language &language)
    : m_services(services)
    , m_settings(settings)
    , m_offer(offer)
    , m_language(language)
{
    if (!services.launch.kiosk)
        return;
    connect(&offer, &Offer::changed, this, &KioskHome::loadPacks);
    connect(&language, &Language::changed, this, &KioskHome::publish);
}

void KioskHome::loadPacks()
{
    QList<PackSummary> offered = m_offer.current().packs;
    offered.removeIf(
        [this](const PackSummary &pack) { return !m_offer.current().offersPack(pack.id); });
    std::ranges::stable_sort(offered, {}, &PackSummary::builtIn);
    offered = offered.mid(0, mostPacksRead);

    QStringList revisions;
    for (const PackSummary &pack : std::as_const(offered))
        revisions.append(pack.revision);
    if (std::exchange(m_revisions, revisions) != revisions) {
        m_packs.clear();
        for (const PackSummary &summary : std::as_const(offered)) {
            m_services.packs.current(summary.id)
                .then(this, [this, revisions](const PackPointer &pack) {
                    if (!pack || revisions != m_revisions)
                        return;
                    m_packs.insert(pack->id, pack);
                    publish();
                });
        }
    }
    publish();
}

TileRow KioskHome::rowFor(const KioskTile &tile) const
{
    const KioskOffer &offer = m_offer.current();
    TileRow row{.tile = tile,
                .title = m_settings.setup().textIn(m_language.code(), tile.id),
                .playable = offer.canPlay(tile)};
    const auto summary = std::ranges::find(offer.packs, tile.pack, &PackSummary::id);
    const QString packTitle =
        summary == offer.packs.end() ? QString() : summary->titleIn(m_language.code());

    const PackPointer pack = m_packs.value(tile.pack);
    // A pack's own title for the game, and its question, are for the game that it was made for.
    const bool isItsGame = pack && gamesFor(pack->kind).first() == tile.game;
    const auto inLanguage = [&](const QString &text) {
        const QString found = translationsFor(*pack, m_language.code()).value(text);
        return found.trimmed().isEmpty() ? text : found;
    };
    if (pack && !summary->builtIn && row.title.isEmpty())
        row.title =
            isItsGame && !pack->gameTitle.isEmpty() ? inLanguage(pack->gameTitle) : packTitle;
    row.detail = row.title.isEmpty() ? packTitle
               : isItsGame           ? inLanguage(pack->question)
                                     : QString();

    if (!tile.picture.isEmpty())
        row.pictures = QStringList{pictureUrl(tile.picture)};
    else if (!tile.pack.isEmpty() && tile.pack != findGame(tile.game)->usualPack)
        row.pictures = pack ? firstPicturesOf(*pack, picturesOnATile, isItsGame) : QStringList();
    return row;
}

void KioskHome::publish()
{
    m_rows.clear();
    for (const KioskTile &tile : m_settings.setup().tiles) {
        if (findGame(tile.game))
            m_rows.append(rowFor(tile));
    }
    m_all.assign(m_rows);
    m_rows.removeIf(std::not_fn(&TileRow::playable));
    m_playable.assign(m_rows);
    m_titles.clear();
    for (const TileRow &row : std::as_const(m_rows))
        m_titles.insert(row.tile.id, row.title);

    findPictures();
    emit changed();
}

void KioskHome::findPictures()
{
    const KioskOffer &offer = m_offer.current();
    m_slides = m_settings.pictures();
    for (const PackSummary &summary : m_slides.isEmpty() ? offer.packs : QList<PackSummary>()) {
        // Passers-by see only what staff have put on show. Other packs may be of a class's faces.
        const PackPointer pack = m_packs.value(summary.id);
        const bool onATile =
            std::ranges::count(m_settings.setup().tiles, summary.id, &KioskTile::pack) > 0;
        if (pack && !summary.builtIn
            && (pack->isExhibition() || (onATile && pack->kind != PackKind::Faces)))
            m_slides += firstPicturesOf(*pack, KioskSetup::mostPictures, false);
    }
    m_slides.removeDuplicates();

    m_standIns.clear();
    for (const GameKind &kind : catalogue()) {
        if (!kind.hasPacks() || offer.offersPack(kind.usualPack))
            continue;
        const PackPointer pack = m_packs.value(offer.packsOf(kind).value(0));
        m_standIns.insert(kind.id,
                          pack ? firstPicturesOf(*pack, picturesOnATile, true) : QStringList());
    }
}

QVariantMap KioskHome::choicesFor(int index) const
{
    if (index < 0 || index >= m_rows.size())
        return {};
    const KioskTile &tile = m_rows[index].tile;
    const GameMode &mode = *modeOf(tile);

    QVariantMap options = tile.options.toVariantMap();
    options.insert(mode.fixed.toVariantMap());
    if (mode.has("date"))
        options.insert("date", m_services.clock.wallTime().date().toString(Qt::ISODate));
    QVariantList players{QVariant::fromValue(PlayerId::ofProfile(visitorId))};
    if (mode.fewestSeats > 1)
        players.append(QVariant::fromValue(tile.opponent.value_or(PlayerId())));
    return {{"game", tile.game},
            {"pack", tile.pack},
            {"options", options},
            {"players", players},
            {"tile", tile.id}};
}

} // namespace parlour
