#include "net/client/deckfetch.h"

#include "net/client/packdownload.h"

namespace parlour::client {

namespace {

constexpr int mostDecks = 200;

} // namespace

DeckFetch::DeckFetch(HostClient &host, PackRepository &packs, Revisions known)
    : m_host(host)
    , m_packs(packs)
    , m_revisions(std::move(known))
{
    const auto compare = [this](const QList<PackSummary> &offered) {
        m_packs.list().then(
            this, [this, offered](const QList<PackSummary> &local) { plan(offered, local); },
            giveUp());
    };
    host.list<PackSummary>("/decks", "decks", mostDecks).then(this, compare, giveUp());
}

std::function<void(const Error &)> DeckFetch::giveUp()
{
    return [this](const Error &error) { emit finished(error.message); };
}

std::function<void(const Error &)> DeckFetch::skipDeck()
{
    return [this](const Error &error) {
        m_problem = m_decks.takeFirst().title + ": " + error.message;
        nextDeck();
    };
}

QString DeckFetch::copyId(const QString &id) const
{
    return id + '@' + m_host.host().authority();
}

// A deck that the device has already, such as a built-in one, needs no copy.
void DeckFetch::plan(const QList<PackSummary> &offered, const QList<PackSummary> &local)
{
    QStringList wanted;
    for (const PackSummary &deck : offered) {
        const auto same = [&](const PackSummary &own) {
            return own.id == deck.id && (own.builtIn || own.revision == deck.revision);
        };
        if (std::ranges::any_of(local, same))
            continue;

        wanted.append(copyId(deck.id));
        if (m_revisions.value(wanted.last()) != deck.revision
            || std::ranges::count(local, wanted.last(), &PackSummary::id) == 0)
            m_decks.append(deck);
    }

    for (const QString &id : m_revisions.keys()) {
        if (!wanted.contains(id)) {
            m_packs.withdraw(id);
            m_revisions.remove(id);
        }
    }
    emit revisionsChanged();
    nextDeck();
}

void DeckFetch::nextDeck()
{
    if (m_decks.isEmpty()) {
        emit finished(m_problem);
        return;
    }
    const PackSummary &deck = m_decks.first();
    downloadPack(m_host, "/decks/" + escaped(deck.revision), deck.id, this)
        .then(this, std::bind_front(&DeckFetch::install, this), skipDeck());
}

void DeckFetch::install(PackBundle deck)
{
    deck.pack.id = copyId(deck.pack.id);
    const auto installed = [this, id = deck.pack.id](Done) {
        m_revisions.insert(id, m_decks.takeFirst().revision);
        emit revisionsChanged();
        nextDeck();
    };
    m_packs.install(deck).then(this, installed, skipDeck());
}

} // namespace parlour::client
