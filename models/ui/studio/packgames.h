// The games that can play a pack, and the matches that would go with it if it were deleted.
#pragma once

#include "storage/packs.h"
#include "ui/records/query.h"

namespace parlour {

class PackGames : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString pack MEMBER m_pack NOTIFY questionChanged)
    /// The pack that the rest are of.
    Q_PROPERTY(QString counted MEMBER m_counted NOTIFY answered)
    /// The usual one comes first.
    Q_PROPERTY(QStringList games MEMBER m_games NOTIFY answered)
    Q_PROPERTY(int savedGames READ savedGames NOTIFY answered)
    Q_PROPERTY(int replays READ replays NOTIFY answered)

public:
    using Query::Query;

    int savedGames() const { return m_use.savedGames; }
    int replays() const { return m_use.replays; }

signals:
    void answered();

private:
    void ask() override;

    QString m_pack;
    QString m_counted;
    QStringList m_games;
    PackUse m_use;
};

} // namespace parlour
