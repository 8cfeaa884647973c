// The packs of some kinds, for choosing from.
#pragma once

#include "storage/packs.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

struct PackRow
{
    PackSummary pack;
    QString cover;

    static void fields(auto &self, auto &&field)
    {
        field("packId", self.pack.id);
        field("title", self.pack.title);
        field("description", self.pack.description);
        field("cover", self.cover);
        field("kind", json::nameOf(self.pack.kind));
    }
};

class PackList : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    /// As in pack.json.
    Q_PROPERTY(QStringList kinds MEMBER m_kinds NOTIFY questionChanged REQUIRED)
    Q_PROPERTY(QString wanted MEMBER m_wanted NOTIFY questionChanged)
    /// As in KioskSetup.
    Q_PROPERTY(QStringList withheld MEMBER m_withheld NOTIFY questionChanged)
    Q_PROPERTY(parlour::RowList *packs READ packs CONSTANT)
    /// The wanted pack, or the first if that one is gone, and how many items it has.
    Q_PROPERTY(QString chosen READ chosen NOTIFY answered)
    Q_PROPERTY(int chosenSize READ chosenSize NOTIFY answered)

public:
    using Query::Query;

    RowList *packs() { return &m_rows; }
    QString chosen() const { return m_chosen.id; }
    int chosenSize() const { return m_chosen.size; }

signals:
    void answered();

private:
    void ask() override;

    QStringList m_kinds;
    QString m_wanted;
    QStringList m_withheld;
    PackSummary m_chosen;
    Rows<PackRow> m_rows{this};
};

} // namespace parlour
