// Makes an item of each row of a sheet.
#include "authoring/import/quiztext.h"
#include "authoring/import/readers.h"
#include "authoring/kinds/kindtools.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

namespace parlour {

namespace {

PackKind kindSuiting(const SheetLayout &layout, const Spot &spot)
{
    // The later a kind is in the table, the more particular its columns are.
    for (int number = int(packKinds().size()) - 1; number >= 0; --number) {
        if (const KindTools &tools = toolsFor(PackKind(number));
            tools.suits && tools.suits(layout)) {
            spot.guessed(Tr::tr(tools.whyItSuits));
            return PackKind(number);
        }
    }
    return PackKind::Deck;
}

} // namespace

Expected<Done> readSheet(Gathering &gathering, const QString &file, std::optional<PackKind> kind)
{
    const Spot spot = gathering.spot(file);
    const Expected<QString> text = gathering.readText(file);
    if (!text)
        return text.error();
    if (kind.value_or(PackKind::Quiz) == PackKind::Quiz && fileKindOf(file) != FileKind::Sheet) {
        if (const std::optional<QList<QuizQuestion>> questions = readQuizText(*text, spot)) {
            gathering.pack.kind = PackKind::Quiz;
            gathering.pack.questions = *questions;
            return Done();
        }
    }

    const Expected<SheetLayout> layout = layOutSheet(*text, spot);
    if (!layout)
        return Error{file + ": " + layout.error().message};

    gathering.pack.kind = kind && toolsFor(*kind).readRows ? *kind : kindSuiting(*layout, spot);
    const KindTools &tools = toolsFor(gathering.pack.kind);
    const QList<Column> &columns = layout->columns;
    for (qsizetype at = 0; at < columns.size(); ++at) {
        if (columns[at] != Column::Unknown && !tools.columns.contains(columns[at]))
            spot.skipped(Tr::tr("This kind of pack has no use for the column “%1”.")
                             .arg(layout->headers.value(at, QString::number(at + 1))));
    }

    SheetRows rows;
    for (const CsvRow &cells : layout->rows) {
        const SheetRow &row = rows.emplace_back(gathering, *layout, cells, spot);
        if (cells.cells.size() > columns.size())
            row.spot().skipped(Tr::tr("This row has more cells than the header: “%1”.")
                                   .arg(cells.cells.mid(columns.size()).join(", ").left(120)));
    }
    tools.readRows(rows, gathering.pack);
    return Done();
}

} // namespace parlour
