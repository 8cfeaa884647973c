#include "ui/album/album.h"

#include "packs/translation.h"
#include "ui/app/services.h"
#include "ui/media/pictureproviders.h"
#include "ui/players/profiles.h"

namespace parlour {

// Endings are stored with each result, and so need no catching up.
void Album::ask()
{
    const std::optional<PackKind> kind = json::named<PackKind>(m_kind);
    const auto fetch = [this, kind] {
        services()
            .album.pages(profileId(), kind)
            .then(asking(), std::bind_front(&Album::take, this));
    };
    if (kind == PackKind::Campaign) {
        fetch();
        return;
    }
    services()
        .album.catchUp(profileId())
        .then(
            asking(), [this, fetch](bool done) { done ? fetch() : ask(); },
            [fetch](const Error &) { fetch(); });
}

void Album::take(const QList<AlbumPage> &pages)
{
    m_packs.clear();
    m_entries.clear();
    for (const AlbumPage &page : pages) {
        const Pack &pack = *page.pack;
        const QList<Exhibits::Entry> &entries = m_entries[pack.id] = AlbumItems::entriesOf(page);
        const QString title = translationsFor(pack, language()).value(pack.title);
        if (!entries.isEmpty()) {
            m_packs.append({pack.id, title.isEmpty() ? pack.title : title, json::nameOf(pack.kind),
                            pictureUrl(pack.media.value(coverFor(pack))),
                            int(std::ranges::count(entries, false, &Exhibits::Entry::gap)),
                            int(entries.size())});
        }
    }
    std::ranges::stable_partition(m_packs, [](const AlbumRow &row) { return row.found > 0; });
    m_rows.assign(m_packs);
    open(m_opened);
    markLoaded();
}

void Album::open(const QString &packId)
{
    m_opened = m_entries.contains(packId) ? packId : QString();
    QList<Exhibits::Entry> items = m_entries.value(packId);
    std::ranges::stable_sort(items, {}, &Exhibits::Entry::gap);
    m_items.show(items, profiles().isUnnamed() ? namelessHero : profiles().name());
    emit answered();
}

QString Album::openedTitle() const
{
    const auto row = std::ranges::find(m_packs, m_opened, &AlbumRow::packId);
    return row == m_packs.end() ? QString() : row->title;
}

QVariantMap Album::counts() const
{
    QVariantMap all;
    for (const AlbumRow &row : m_packs) {
        if (row.found > 0)
            all.insert(row.packId, QString("%1/%2").arg(row.found).arg(row.total));
    }
    return all;
}

int Album::found() const
{
    int count = 0;
    for (const AlbumRow &row : m_packs)
        count += row.found;
    return count;
}

} // namespace parlour
