// Copies a server's public decks into the device's packs, where they play like any other, offline
// too.
#pragma once

#include "net/client/hostclient.h"
#include "storage/packs.h"

namespace parlour::client {

/// It starts at once, and goes one request at a time. A deck is installed only when all of it is
/// here.
class DeckFetch : public QObject
{
    Q_OBJECT

public:
    /// The server's revision of each deck that has been copied, by the copy's id.
    using Revisions = QMap<QString, QString>;

    /// Copies in `known` that the server no longer offers are removed.
    DeckFetch(HostClient &host, PackRepository &packs, Revisions known);

    const Revisions &revisions() const { return m_revisions; }

signals:
    void revisionsChanged();
    /// `problem` is empty if all went well.
    void finished(const QString &problem);

private:
    void plan(const QList<PackSummary> &offered, const QList<PackSummary> &local);
    void nextDeck();
    void install(PackBundle deck);
    QString copyId(const QString &id) const;
    std::function<void(const Error &)> giveUp();
    std::function<void(const Error &)> skipDeck();

    HostClient &m_host;
    PackRepository &m_packs;
    Revisions m_revisions;
    /// The first is the one being fetched.
    QList<PackSummary> m_decks;
    QString m_problem;
};

} // namespace parlour::client
