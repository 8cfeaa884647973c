// The classes that a campaign offers at sign-in.
#pragma once

#include "ui/bridge/rows.h"
#include "ui/records/query.h"

namespace parlour {

struct HeroClassRow
{
    QString classId;
    QString name;
    QString description;
    QString picture;
    /// Such as "Health 60 · Gold 5".
    QString stats;

    static void fields(auto &self, auto &&field)
    {
        field("classId", self.classId);
        field("name", self.name);
        field("description", self.description);
        field("picture", self.picture);
        field("stats", self.stats);
    }
};

class HeroClasses : public parlour::Query
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString pack MEMBER m_pack NOTIFY questionChanged)
    Q_PROPERTY(parlour::RowList *classes READ classes CONSTANT)
    Q_PROPERTY(QStringList ids READ ids NOTIFY answered)
    /// The pack that the classes are of, which lags behind `pack`.
    Q_PROPERTY(QString shownPack READ shownPack NOTIFY answered)

public:
    using Query::Query;

    RowList *classes() { return &m_rows; }
    QStringList ids() const { return m_ids; }
    QString shownPack() const { return m_shownPack; }

signals:
    void answered();

private:
    void ask() override;

    QString m_pack;
    QString m_shownPack;
    QStringList m_ids;
    Rows<HeroClassRow> m_rows{this};
};

} // namespace parlour
