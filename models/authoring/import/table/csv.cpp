#include "authoring/import/table/csv.h"

#include "packs/tr.h"

namespace parlour {

namespace {

class Splitter
{
public:
    Splitter(QStringView text, const CsvDialect &dialect)
        : m_text(text)
        , m_dialect(dialect)
    {}

    bool atEnd() const { return m_at >= m_text.size(); }

    Expected<Done> addRowTo(CellTable &table)
    {
        const int line = m_line;
        QStringList cells;
        do {
            const Expected<QString> cell = nextCell(cells.size() + 1 == m_dialect.lastCell);
            if (!cell)
                return cell.error();
            if (cells.size() < CellTable::mostColumns)
                cells.append(*cell);
            else if (!cell->isEmpty())
                return tooManyColumns(line);
        } while (!atEnd() && m_text[m_at++] == m_dialect.delimiter);

        ++m_line;
        return table.add(line, cells);
    }

private:
    bool atLineEnd() const { return atEnd() || m_text[m_at] == '\n'; }
    bool atCellEnd() const { return atLineEnd() || m_text[m_at] == m_dialect.delimiter; }

    // Only a quote at the start of a cell is special.
    Expected<QString> nextCell(bool takesTheRest)
    {
        while (!atCellEnd() && m_text[m_at].isSpace())
            ++m_at;

        QString cell;
        const bool quoted = m_dialect.quotes && !atEnd() && m_text[m_at] == '"';
        if (const int opened = m_line; quoted && !readQuoted(cell))
            return Error{
                Tr::tr("Line %1 opens a quotation mark that is never closed.").arg(opened)};

        const qsizetype start = m_at;
        while (takesTheRest ? !atLineEnd() : !atCellEnd())
            ++m_at;
        QStringView rest = m_text.sliced(start, m_at - start);
        while (rest.endsWith(m_dialect.delimiter))
            rest.chop(1);

        // "Weird Al" Yankovic, typed by hand.
        return quoted && !rest.trimmed().isEmpty() ? '"' + cell + '"' + rest.toString()
                                                   : cell + rest.toString();
    }

    bool readQuoted(QString &cell)
    {
        for (++m_at; !atEnd(); ++m_at) {
            const QChar letter = m_text[m_at];
            if (letter == '"' && (++m_at == m_text.size() || m_text[m_at] != '"'))
                return true;
            m_line += letter == '\n' ? 1 : 0;
            cell += letter;
        }
        return false;
    }

    QStringView m_text;
    CsvDialect m_dialect;
    qsizetype m_at = 0;
    int m_line = 1;
};

} // namespace

Expected<CellTable> splitCsv(QStringView text, const CsvDialect &dialect)
{
    CellTable table;
    for (Splitter splitter(text, dialect); !splitter.atEnd();) {
        if (const Expected<Done> added = splitter.addRowTo(table); !added)
            return added.error();
    }
    return table;
}

} // namespace parlour
