#include "authoring/import/sheetrow.h"

#include "authoring/import/text.h"
#include "packs/tr.h"

namespace parlour {

SheetRow::SheetRow(Gathering &gathering, const SheetLayout &layout, const CsvRow &row,
                   const Spot &sheet)
    : m_gathering(gathering)
    , m_layout(layout)
    , m_row(row)
    , m_spot(sheet.at(row.line))
{}

QStringList SheetRow::parts(Column column, const QString &separators) const
{
    QStringList found;
    for (const QString &text : cells(column)) {
        const auto used = std::ranges::find_if(
            separators, [&](QChar separator) { return text.contains(separator); });
        for (const QString &part : text.split(used == separators.end() ? QChar('\n') : *used))
            found.append(part.trimmed());
    }
    found.removeAll(QString());
    return found;
}

QString SheetRow::file(Column column, MediaKind kind)
{
    return m_gathering.refer(cell(column), kind, m_spot);
}

// The word's own cell may hold a file's name. Failing that, a picture named after the word will
// do, unless its cell may be empty on purpose, to pair the word with something else.
CardSide SheetRow::side(Column words, Column pictures)
{
    QString name = cell(words);
    QString file = cell(pictures);
    if (file.isEmpty() && fileKindOf(name) == FileKind::Picture)
        file = std::exchange(name, {});

    CardSide side{name.isEmpty() ? nameFromFile(QString(file).replace('\\', '/')) : name,
                  m_gathering.refer(file, MediaKind::Picture, m_spot)};
    const bool paired = !(cell(Column::Match) + cell(Column::MatchImage)).isEmpty();
    const bool wantsOne = !paired || !m_layout.columns.contains(Column::Image);
    if (file.isEmpty() && words == Column::Name && wantsOne) {
        side.image = m_gathering.namedAfter(name, MediaKind::Picture);
        if (!side.image.isEmpty())
            m_spot.guessed(
                Tr::tr("“%1” was given the picture %2.").arg(name, Gathering::fileOf(side.image)));
    }
    return side;
}

bool SheetRow::isNamed(const CardSide &side) const
{
    if (side.name.isEmpty())
        m_spot.skipped(Tr::tr("This row has no name and no picture."));
    return !side.name.isEmpty();
}

} // namespace parlour
