#include "authoring/import/sheetrow.h"

#include "authoring/import/photonames.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

SheetRow::SheetRow(Gathering &gathering, const SheetLayout &layout, const TableRow &row,
                   const Spot &sheet)
    : m_gathering(gathering)
    , m_layout(layout)
    , m_row(row)
    , m_spot(sheet.at(row.line))
{}

QStringList SheetRow::cells(Column column) const
{
    QStringList found = everyCell(column);
    found.removeAll(QString());
    return found;
}

QString SheetRow::name() const
{
    QStringList parts;
    for (const Column column : {Column::FirstName, Column::Name, Column::LastName})
        parts += cells(column);
    return parts.join(' ').simplified();
}

QList<std::array<QString, 3>> SheetRow::translations() const
{
    QList<std::array<QString, 3>> found;
    const QList<Role> &roles = m_layout.roles;
    for (qsizetype at = 0; at < roles.size(); ++at) {
        const Role &role = roles[at];
        if (role.language.isEmpty() || roles.indexOf(role) < at)
            continue;
        const bool isName = role.column == Column::Name;
        const QStringList own = isName ? QStringList{name()} : everyCell(role.column);
        const QStringList other = m_layout.everyCell(m_row, role);
        for (qsizetype number = 0; number < other.size(); ++number) {
            if (!other[number].isEmpty() || (!isName && !own.value(number).isEmpty()))
                found.append({role.language, own.value(number), other[number]});
        }
    }
    return found;
}

bool SheetRow::overflows() const
{
    const qsizetype last = m_row.cells.size() - 1;
    return m_layout.headerWidth > 0 && last >= m_layout.headerWidth
        && m_layout.roles[last] == Role();
}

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
    QString name = words == Column::Name ? this->name() : cell(words);
    QString file = cell(pictures);
    if (file.isEmpty() && fileKindOf(name) == FileKind::Picture)
        file = std::exchange(name, {});

    CardSide side{name.isEmpty() ? nameFromFile(QString(file).replace('\\', '/')) : name,
                  m_gathering.refer(file, MediaKind::Picture, m_spot)};
    const bool paired = !(cell(Column::Match) + cell(Column::MatchImage)).isEmpty();
    const bool wantsOne = !paired || !m_layout.has(Column::Image);
    if (file.isEmpty() && words == Column::Name && wantsOne) {
        static const QRegularExpression number("\\d{3}");
        QStringList stems{name};
        // A school's photos go by the last name first, or by a pupil's number.
        if (m_layout.has(Column::LastName))
            stems << cell(Column::LastName) + cell(Column::FirstName)
                  << cells(Column::Unused).filter(number);
        for (qsizetype at = 0; at < stems.size() && side.image.isEmpty(); ++at)
            side.image = m_gathering.namedAfter(stems[at], MediaKind::Picture);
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
