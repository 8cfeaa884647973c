#include "authoring/import/columnsample.h"

#include <QRegularExpression>
#include <QSet>

namespace parlour {

ColumnSample::ColumnSample(const QList<TableRow> &rows)
    : m_rows(rows.mid(0, 200))
{
    for (const TableRow &row : std::as_const(m_rows)) {
        m_cells.resize(std::max(m_cells.size(), row.cells.size()));
        for (qsizetype at = 0; at < row.cells.size(); ++at) {
            if (!row.cells[at].isEmpty())
                m_cells[at].append(row.cells[at].left(200));
        }
    }
}

bool ColumnSample::mostly(int column, const std::function<bool(const QString &)> &test) const
{
    const QStringList cells = cellsOf(column);
    return std::ranges::count_if(cells, test) * 2 > cells.size();
}

bool ColumnSample::numbersTheRows(int column) const
{
    const QStringList cells = cellsOf(column);
    double last = -1;
    for (const QString &cell : cells) {
        bool read = false;
        if (const double number = cell.toDouble(&read);
            !read || std::exchange(last, number) >= number)
            return false;
    }
    return last - cells.value(0).toDouble() < 3.0 * double(cells.size());
}

bool ColumnSample::isKeyTo(int column, const QList<int> &choices) const
{
    return std::ranges::all_of(m_rows, [&](const TableRow &row) {
        const QString key = row.cells.value(column).toUpper();
        for (int number = 0; number < choices.size(); ++number) {
            const QString choice = row.cells.value(choices[number]).toUpper();
            if (!choice.isEmpty()
                && (key == choice || key.section(',', 0, 0) == QString::number(number + 1)
                    || key == QChar('A' + number)))
                return true;
        }
        return false;
    });
}

bool ColumnSample::annotates(int column) const
{
    static const QRegularExpression grammar(
        R"(^([/\[].*[/\]]|(n|v|vt|vi|adj|adv|prep|conj|pron|m|f|noun|verb|adjective|adverb|preposition)\.?)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression han(R"(\p{Han})");
    static const QRegularExpression reading(
        R"(^[\p{Hiragana}\p{Katakana}ー]+$|[āáǎàēěīíǐìōóǒòūúǔùǖǘǚǜ]|^([a-zü:]+[1-5] ?)+$)");
    const auto has = [this](int at, const QRegularExpression &pattern) {
        return mostly(at, [&](const QString &cell) { return cell.contains(pattern); });
    };

    const QStringList cells = cellsOf(column);
    const qsizetype different = QSet(cells.begin(), cells.end()).size();
    if (cells.size() * 2 < m_rows.size() || (different * 2 <= cells.size() && cells.size() > 1)
        || has(column, grammar))
        return true;
    const bool isReading = has(column, reading);
    for (int before = std::max(column - 3, 0); before < column; ++before) {
        const auto repeats = [&](const TableRow &row) {
            const QString own = row.cells.value(column);
            return own == row.cells.value(before) || own.endsWith(' ' + row.cells.value(before));
        };
        if (std::ranges::count_if(m_rows, repeats) * 4 > m_rows.size() * 3
            || (isReading && has(before, han)))
            return true;
    }
    return false;
}

} // namespace parlour
