// The draft's fate: a text for each band of one stat, with each band of another.
#pragma once

#include "ui/app/wire.h"
#include "ui/bridge/rows.h"

#include <QQmlParserStatus>

namespace parlour {

class Draft;

struct FateCellRow
{
    QString place;
    /// Such as "Health under 10, Gold 50 or more".
    QString label;

    static void fields(auto &self, auto &&field)
    {
        field("cell", self.place);
        field("bands", self.label);
    }
};

class FateTable : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(parlour::RowList *cells READ cells CONSTANT)

public:
    using QObject::QObject;
    void use(Draft &draft);
    void classBegin() override { wire(*this); }
    void componentComplete() override { follow(); }

    RowList *cells() { return &m_cells; }

    /// Gives the draft a fate of one text, on its first stats.
    Q_INVOKABLE void begin();
    /// `axis` is "rows" or "columns". The edges are the numbers in the text. Texts keep their
    /// places.
    Q_INVOKABLE void setEdges(const QString &axis, const QString &text);
    /// Gives it the number of texts that its edges call for.
    Q_INVOKABLE void fit();

private:
    void follow();

    Draft *m_draft = nullptr;
    Rows<FateCellRow> m_cells{this};
};

} // namespace parlour
