// The packs and drafts on this device, for the Studio's first page.
#pragma once

#include "storage/packs.h"
#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

struct LibraryRow
{
    PackSummary pack;
    QString cover;
    /// One that is neither is only stored for the sake of old games.
    bool installed = false;
    bool drafted = false;

    static void fields(auto &self, auto &&field)
    {
        field("packId", self.pack.id);
        field("kind", json::nameOf(self.pack.kind));
        field("title", self.pack.title);
        field("size", self.pack.size);
        field("builtIn", self.pack.builtIn);
        field("cover", self.cover);
        field("installed", self.installed);
        field("drafted", self.drafted);
    }
};

class Library : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    /// Drafts come first.
    Q_PROPERTY(parlour::RowList *own READ own CONSTANT)
    Q_PROPERTY(parlour::RowList *builtIn READ builtIn CONSTANT)

public:
    using Query::Query;
    void componentComplete() override;

    RowList *own() { return &m_own; }
    RowList *builtIn() { return &m_builtIn; }

private:
    void ask() override;
    void addLeftovers(QList<LibraryRow> drafts, const QList<PackSummary> &leftovers);
    void show(QList<LibraryRow> own, const QList<PackSummary> &installed);

    Rows<LibraryRow> m_own{this};
    Rows<LibraryRow> m_builtIn{this};
};

} // namespace parlour
