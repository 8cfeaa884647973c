// The way in for every list: from its file to a table, to roles, to the items of a pack.
#include "authoring/import/quiztext.h"
#include "authoring/import/readers.h"
#include "authoring/import/roles.h"
#include "authoring/import/table/texttable.h"
#include "authoring/import/table/workbook.h"
#include "authoring/import/trivia.h"
#include "authoring/kinds/kindtools.h"
#include "authoring/packfile.h"
#include "packs/packkinds.h"
#include "packs/tr.h"
#include "packs/translation.h"

#include <QRegularExpression>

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

/// Takes their roles from the columns that the kind does not read.
void noteUnusedColumns(SheetLayout &layout, const KindTools &tools, const ImportChoices &choices,
                       const Spot &spot)
{
    for (int at = 0; at < layout.roles.size(); ++at) {
        Role &role = layout.roles[at];
        const bool hadRole = role.column != Column::Unused;
        if (tools.columns.contains(role.column))
            continue;
        role = {};
        const auto filled = std::ranges::find_if(
            layout.rows, [at](const TableRow &row) { return !row.cells.value(at).isEmpty(); });
        if (filled == layout.rows.end() || (!hadRole && choices.roles.contains(at)))
            continue;
        if (hadRole)
            spot.skipped(
                Tr::tr("This kind of pack has no use for the column “%1”.").arg(layout.nameOf(at)));
        else if (layout.headers.value(at).isEmpty())
            spot.at(filled->line)
                .skipped(Tr::tr("Column %1 has no header, so it is left out.").arg(at + 1));
        else
            spot.at(layout.headerLine)
                .skipped(Tr::tr("Parlour has no use for the column “%1”.").arg(layout.nameOf(at)));
    }
}

/// As a database exports a quiz.
bool hasARowForEachChoice(const SheetLayout &layout)
{
    qsizetype repeats = 0;
    QString last;
    for (const TableRow &row : layout.rows) {
        const QString question = layout.everyCell(row, {Column::Name}).value(0);
        repeats += std::exchange(last, question) == question && question.endsWith('?') ? 1 : 0;
    }
    return repeats * 2 >= layout.rows.size() && repeats > 2 && !layout.has(Column::Image)
        && !layout.has(Column::Sound) && !layout.has(Column::Choice) && !layout.has(Column::Wrong);
}

void readTranslations(const SheetRows &rows, Pack &pack)
{
    std::optional<QSet<QString>> texts;
    for (const SheetRow &row : rows) {
        for (const auto &[language, text, translation] : row.translations()) {
            if (!texts) {
                texts.emplace();
                reworded(pack, [&](const QString &one) { return *texts->insert(one); });
            }
            const QString earlier = pack.translations.value(language).value(text, translation);
            if (translation.isEmpty())
                row.spot().guessed(Tr::tr("“%1” has no translation (%2), so it stays as it is.")
                                       .arg(text.left(60), language));
            else if (text.isEmpty() || !texts->contains(text))
                row.spot().skipped(Tr::tr("“%1” translates nothing that is in the pack.")
                                       .arg(translation.left(60)));
            else if (earlier != translation)
                row.spot().skipped(Tr::tr("“%1” is already translated as “%2”.")
                                       .arg(text.left(60), earlier.left(60)));
            else
                pack.translations[language].insert(text, translation);
        }
    }
}

void showInGuess(const SheetLayout &layout, ImportGuess &guess)
{
    guess.used.header = layout.headerLine;
    guess.firstLine = layout.headerLine > 0 ? layout.headerLine : layout.rows.value(0).line;
    guess.headers = layout.headers;
    guess.used.roles.clear();
    for (int at = 0; at < layout.roles.size(); ++at)
        guess.used.roles.insert(at, layout.roles[at]);
    for (const TableRow &row : layout.rows.mid(0, ImportGuess::rowsShown))
        guess.firstRows.append(row.cells);
}

Expected<Done> readTable(Gathering &gathering, const CellTable &table, const Spot &spot)
{
    const ImportChoices choices = gathering.guess.used;
    Expected<SheetLayout> layout = layOutRows(table, choices.header, spot);
    if (!layout)
        return layout.error();

    QMap<int, Role> given = table.roles;
    given.insert(choices.roles);
    giveRoles(*layout, {given, choices.kind,
                        [&](const QString &word) { return gathering.hasPictureOf(word); }});
    if (!choices.roles.isEmpty() && choices.roles.lastKey() >= layout->roles.size())
        return Error{Tr::tr("It has no column %1.").arg(choices.roles.lastKey() + 1)};

    Pack &pack = gathering.pack;
    pack.kind = choices.kind && toolsFor(*choices.kind).readRows ? *choices.kind
                                                                 : kindSuiting(*layout, spot);
    gathering.guess.used.kind = pack.kind;
    const KindTools &tools = toolsFor(pack.kind);
    noteUnusedColumns(*layout, tools, choices, spot);
    showInGuess(*layout, gathering.guess);
    // One that turned out to be the pack's own language is still shown as it was chosen.
    for (const int at : choices.roles.keys()) {
        if (choices.roles[at].column == layout->roles[at].column)
            gathering.guess.used.roles[at] = choices.roles[at];
    }

    if (hasARowForEachChoice(*layout))
        return Error{Tr::tr("Each question here takes several rows. Put it in one, with a column "
                            "for each choice.")};
    if (const qsizetype match = layout->roles.indexOf(Role{Column::Match});
        match >= 0 && layout->headers.isEmpty() && choices.roles.isEmpty()
        && layout->has(Column::Fact) && !layout->rows.isEmpty())
        spot.at(layout->rows.first().line)
            .guessed(
                Tr::tr("Of its columns, number %1 was taken for the other side.").arg(match + 1));

    SheetRows rows;
    for (const TableRow &cells : std::as_const(layout->rows)) {
        const SheetRow &row = rows.emplace_back(gathering, *layout, cells, spot);
        if (row.overflows())
            row.spot().skipped(Tr::tr("This row has more cells than the header: “%1”.")
                                   .arg(cells.cells.mid(layout->headerWidth).join(", ").left(120)));
    }
    const Expected<Done> read = tools.readRows(*layout, rows, pack);
    if (read)
        readTranslations(rows, pack);
    return read;
}

Expected<Done> readList(Gathering &gathering, const QString &text, const Spot &spot)
{
    static const QRegularExpression binary(R"([\x01-\x08\x0e-\x19])");
    static const QRegularExpression markup(
        R"(^\s*(\{\\rtf|<\?xml|<!doctype|<html|%PDF|[{\[]\s*["{]))",
        QRegularExpression::CaseInsensitiveOption);
    ImportChoices &used = gathering.guess.used;
    const bool fromSpreadsheet = fileKindOf(spot.file) == FileKind::Sheet;
    if (!fromSpreadsheet && used.separator.isEmpty()) {
        const auto questions =
            isTrivia(text) ? std::optional(readTrivia(text, spot)) : readQuizText(text, spot);
        if (questions && !*questions)
            return questions->error();
        if (questions) {
            used = {.kind = gathering.pack.kind = PackKind::Quiz, .encoding = used.encoding};
            gathering.pack.questions = **questions;
            return Done();
        }
    }
    if (const QString start = text.left(2000); start.count(binary) > 5 || start.contains(markup))
        return Error{Tr::tr("It is not a list in plain text. Open it, copy the list, and paste "
                            "that into Parlour.")};

    const Expected<CellTable> table = tableFromText(text, fromSpreadsheet, used.separator, spot);
    return table ? readTable(gathering, *table, spot) : table.error();
}

Expected<Done> readWorkbook(Gathering &gathering, const QByteArray &bytes, const Spot &spot)
{
    const Expected<SourcePointer> zip = openZipInMemory(bytes);
    const Expected<CellTable> sheet =
        zip ? tableFromWorkbook(*zip, gathering.guess, spot) : damagedWorkbook();
    const Expected<CellTable> table =
        sheet ? splitSingleColumn(*sheet, gathering.guess.used.separator, spot) : sheet;
    return table ? readTable(gathering, *table, spot) : table.error();
}

Expected<Done> readByContents(Gathering &gathering, const Spot &spot)
{
    const bool named = fileKindOf(spot.file) == FileKind::Workbook;
    const Expected<QByteArray> bytes =
        gathering.source().read(spot.file, named ? Workbook::largestPart : largestText);
    if (!bytes)
        return bytes.error();
    if (bytes->startsWith("\xd0\xcf\x11\xe0"))
        return Error{Tr::tr(
            "It has a password, or is in Excel’s old format. Save it as .xlsx, with no password.")};
    if (named || bytes->startsWith("PK\3\4"))
        return readWorkbook(gathering, *bytes, spot);
    const Expected<QString> text = gathering.textOf(*bytes, spot);
    return text ? readList(gathering, *text, spot) : text.error();
}

} // namespace

Expected<Done> readSheet(Gathering &gathering, const QString &file)
{
    gathering.markUsed(file);
    gathering.guess.isList = true;
    const Expected<Done> read = readByContents(gathering, gathering.spot(file));
    return read ? read : Error{file + ": " + read.error().message};
}

} // namespace parlour
