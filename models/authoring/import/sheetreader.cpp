// Makes an item of each row of a sheet.
#include "authoring/import/readers.h"
#include "authoring/kinds/kindtools.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

namespace parlour {

namespace {

PackKind kindSuiting(const SheetLayout &layout, const Spot &spot)
{
    for (int number = 0; number < packKinds().size(); ++number) {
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
    const Expected<SheetLayout> layout = layOutSheet(*text, spot);
    if (!layout)
        return Error{file + ": " + layout.error().message};

    gathering.pack.kind = kind && toolsFor(*kind).readRow ? *kind : kindSuiting(*layout, spot);
    const KindTools &tools = toolsFor(gathering.pack.kind);
    const QList<Column> &columns = layout->columns;
    for (qsizetype at = 0; at < columns.size(); ++at) {
        if (columns[at] != Column::Unknown && !tools.columns.contains(columns[at]))
            spot.skipped(Tr::tr("This kind of pack has no use for the column “%1”.")
                             .arg(layout->headers.value(at, QString::number(at + 1))));
    }

    for (const CsvRow &cells : layout->rows) {
        SheetRow row(gathering, *layout, cells, spot);
        if (cells.cells.size() > columns.size())
            row.spot().skipped(Tr::tr("This row has more cells than the header: “%1”.")
                                   .arg(cells.cells.mid(columns.size()).join(", ").left(120)));
        tools.readRow(row, gathering.pack);
    }
    return Done();
}

} // namespace parlour
