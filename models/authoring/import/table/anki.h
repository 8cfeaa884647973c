// Anki's "Notes in Plain Text".
#pragma once

#include "authoring/import/report.h"
#include "authoring/import/table/separators.h"
#include "authoring/import/table/table.h"

namespace parlour {

class AnkiExport
{
public:
    /// Blanks the lines of its heading. Older exports have none, and show by their markup.
    static std::optional<AnkiExport> takeFrom(QString &text, bool fromSpreadsheet);

    /// Empty if it does not say.
    QString separator() const;

    /// Its fields as plain text, and then a column each for their pictures and sounds.
    Expected<CellTable> read(const QString &text, const Separator &separator,
                             const Spot &spot) const;

private:
    QStringList fieldsOf(const QStringList &cells) const;
    /// Without the delimiters that a spreadsheet pads it with.
    QString setting(const QString &key) const;

    QHash<QString, QString> m_settings;
};

} // namespace parlour
