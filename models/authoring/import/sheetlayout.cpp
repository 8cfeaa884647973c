#include "authoring/import/sheetlayout.h"

#include "authoring/import/gathering.h"
#include "packs/packkinds.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

constexpr int rowsSampled = 30;

/// Templates add advice in brackets, after a dash or on a second line.
QString withoutAsides(const QString &header)
{
    static const QRegularExpression asides(R"(\(.*\)|\[.*\]|(\s[-–]\s|\n)[\s\S]*)");
    return header.normalized(QString::NormalizationForm_KD).toLower().remove(asides).trimmed();
}

/// In English, German, French and Spanish, as lower-case letters without accents.
Column columnCalled(const QString &header)
{
    static const QHash<QString, Column> known = [] {
        const QList<std::pair<Column, QString>> lists{
            {Column::Name, "name names fullname title word term front card question questiontext "
                           "frage pregunta label wort "
                           "begriff nom mot nombre palabra"},
            {Column::Image, "image images picture photo file filename imagefile img pic bild foto "
                            "datei fichier imagen archivo"},
            {Column::Match, "antwort reponse respuesta match matches pair matchname back answer "
                            "definition translation paar "
                            "ubersetzung paire traduction pareja traduccion"},
            {Column::MatchImage, "matchimage matchpicture matchphoto backimage"},
            {Column::Sound, "sound audio soundfile ton son sonido"},
            {Column::Fact,
             "fact facts funfact about description info fakt beschreibung fait dato descripcion"},
            {Column::Credit,
             "credit credits copyright photocredit source author photographer quelle creditos"},
            {Column::Aliases, "aliases alias aka alsoknownas alternatenames alternativenames "
                              "othernames nickname nicknames"},
            {Column::Hint, "hint hints clue clues hinweis tipp indice pista"},
            {Column::Difficulty, "difficulty level schwierigkeit difficulte dificultad"},
            {Column::Chin, "chin"},
            {Column::Choice, "option choice auswahl choix opcion"},
            {Column::Right, "right rightanswer rightanswers correct correctanswer correctanswers "
                            "correctoption answerkey solution richtig richtigeantwort losung "
                            "bonnereponse reponsecorrecte correcta respuestacorrecta"},
            {Column::Wrong,
             "wrong wronganswer wronganswers incorrect incorrectanswer incorrectanswers distractor "
             "falsch falscheantwort mauvaisereponse incorrecta respuestaincorrecta"},
            {Column::Seconds,
             "seconds timelimit timeinseconds sekunden zeitlimit secondes segundos"},
            {Column::Explanation, "explanation feedback erklarung explication explicacion"}};
        QHash<QString, Column> all;
        for (const auto &[column, names] : lists) {
            for (const QString &name : names.split(' '))
                all.insert(name, column);
        }
        return all;
    }();
    // "Question #" is only a row's number.
    static const QRegularExpression others("[^\\p{L}#]");
    if (header.size() > 120)
        return Column::Unknown;
    const QString plain = withoutAsides(header);
    static const QRegularExpression lettered(
        R"(^(?:answer|option|choice|antwort|re\pMponse|respuesta)\s*[1-9a-f]$)");
    return plain.contains(lettered) ? Column::Choice : known.value(QString(plain).remove(others));
}

QList<Column> columnsOf(const CsvRow &row)
{
    QList<Column> columns;
    for (const QString &cell : row.cells)
        columns.append(columnCalled(cell));

    // Bare letters head choices only where there is an answer to go with them.
    const bool hasKey = columns.contains(Column::Right) || columns.contains(Column::Match);
    for (char letter = 'A'; hasKey && letter <= 'Z'; ++letter) {
        const auto headed = std::ranges::find_if(
            row.cells, [letter](const QString &cell) { return cell.toUpper() == QChar(letter); });
        if (headed == row.cells.end())
            break;
        columns[headed - row.cells.begin()] = Column::Choice;
    }
    // With no key, "Answer 1" is a card's other side.
    if (!hasKey && columns.count(Column::Choice) == 1)
        columns[columns.indexOf(Column::Choice)] = Column::Match;
    return columns;
}

/// How surely the row is a header. Words such as "back" and "photo" turn up in word lists too, so
/// one known word will do only in the first row, or if it is "name". A word and its translation
/// count as one.
qsizetype headerStrength(const QList<CsvRow> &rows, qsizetype at)
{
    const QList<Column> columns = columnsOf(rows[at]);
    const qsizetype known = columns.size() - columns.count(Column::Unknown);
    const bool names = columns.contains(Column::Name) || columns.contains(Column::Image);
    const auto isAnother = [&](Column column) {
        return column != Column::Unknown && column != columns.first();
    };
    const bool sure = (known > 1 && std::ranges::any_of(columns, isAnother)) || at == 0
                   || rows[at].cells.contains("name", Qt::CaseInsensitive);
    return names && sure ? known : 0;
}

/// The strongest row, and of equals the first. -1 if there is none.
qsizetype headerIndex(const QList<CsvRow> &rows)
{
    qsizetype best = -1;
    int wideRows = 0;
    for (qsizetype at = 0; at < std::min<qsizetype>(rows.size(), rowsSampled); ++at) {
        if (headerStrength(rows, at) > (best < 0 ? 0 : headerStrength(rows, best)))
            best = at;
        // Below a header of several cells the data have begun, and below a few such rows too.
        if (rows[at].cells.size() > 1 && (best >= 0 || ++wideRows > 5))
            break;
    }
    return best;
}

// A header settles it. With none, the delimiter that splits the most rows does.
QChar delimiterOf(const QString &text)
{
    QChar best = ',';
    std::array<qsizetype, 3> bestScore{-1};
    for (const QChar delimiter : QString("\t;,|")) {
        // An unclosed quote must come to light, and not make another delimiter look better.
        const Expected<QList<CsvRow>> parsed = splitCsv(text, delimiter, rowsSampled);
        const QList<CsvRow> rows =
            parsed ? *parsed : *splitCsv(QString(text).remove('"'), delimiter, rowsSampled);
        const qsizetype header = headerIndex(rows);
        const bool splitsHeader = header >= 0 && rows[header].cells.size() > 1;
        const auto splits = [](const CsvRow &row) { return row.cells.size() > 1; };
        const qsizetype split =
            header >= 0 && !splitsHeader ? 0 : std::ranges::count_if(rows, splits);

        // In a single column, the right one at least takes away the empty cells at the ends of
        // rows.
        qsizetype letters = 0;
        for (const CsvRow &row : rows)
            letters += row.cells.size() > 1 ? text.size() : row.cells.first().size();

        const std::array<qsizetype, 3> score{header < 0 ? 0 : headerStrength(rows, header),
                                             split * 2 > rows.size() ? split : 0, -letters};
        if (score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

/// A column of files holds pictures or sounds. The first of the others is the name, and the next
/// its match.
void guessColumns(SheetLayout &layout)
{
    QList<Column> forWords{Column::Name, Column::Match, Column::Fact};
    QList<Column> forPictures{Column::Image, Column::MatchImage};
    for (const Column taken : std::as_const(layout.columns)) {
        forWords.removeAll(taken);
        forPictures.removeAll(taken);
    }

    for (qsizetype at = 0; at < layout.columns.size(); ++at) {
        const auto mostly = [&](FileKind kind) {
            return 2
                     * std::ranges::count(
                         layout.rows, kind,
                         [at](const CsvRow &row) { return fileKindOf(row.cells.value(at)); })
                 > layout.rows.size();
        };
        QList<Column> &left = mostly(FileKind::Picture) ? forPictures : forWords;
        if (layout.columns[at] == Column::Unknown)
            layout.columns[at] = mostly(FileKind::Sound) ? Column::Sound
                               : left.isEmpty()          ? Column::Unknown
                                                         : left.takeFirst();
    }
}

void useNoHeader(SheetLayout &layout, const Spot &spot)
{
    for (const CsvRow &row : std::as_const(layout.rows))
        layout.columns.resize(std::max(layout.columns.size(), row.cells.size()), Column::Unknown);
    guessColumns(layout);
    spot.at(layout.rows.first().line)
        .guessed(Tr::tr("No row has a header that Parlour knows, such as name, image or match. So "
                        "every row is a card, "
                        "with its name first and then its match. If this row is a header, change "
                        "it to those words."));
}

void useHeader(SheetLayout &layout, qsizetype header, const Spot &spot)
{
    for (const CsvRow &above : layout.rows.first(header))
        spot.at(above.line)
            .guessed(
                Tr::tr("This row is above the header, so it was taken for a title and left out."));

    const CsvRow row = layout.rows[header];
    layout.columns = columnsOf(row);
    layout.headers = row.cells;
    layout.rows.remove(0, header + 1);

    for (qsizetype at = 0; at < layout.columns.size(); ++at) {
        Column &column = layout.columns[at];
        const bool repeated = layout.columns.first(at).contains(column);
        if (repeated
            && !QList{Column::Hint, Column::Aliases, Column::Choice, Column::Right, Column::Wrong}
                    .contains(column)) {
            const Column second = column == Column::Name  ? Column::Match
                                : column == Column::Image ? Column::MatchImage
                                                          : Column::Unknown;
            column = layout.columns.contains(second) ? Column::Unknown : second;
        }
        if (column == Column::Unknown && !row.cells[at].isEmpty())
            spot.at(row.line).skipped(
                Tr::tr("Parlour has no use for the column “%1”.").arg(row.cells[at].left(60)));
    }

    layout.rows.removeIf([&](const CsvRow &other) {
        const bool again = other.cells == row.cells;
        if (again)
            spot.at(other.line).skipped(Tr::tr("This row repeats the header."));
        return again;
    });
}

/// "Hint 2" follows "Hint 1", and choice "B" follows "A", wherever they stand.
QList<qsizetype> readingOrder(const SheetLayout &layout)
{
    QList<std::tuple<int, QString, qsizetype>> ranked;
    for (qsizetype at = 0; at < layout.columns.size(); ++at) {
        const bool choice = layout.columns[at] == Column::Choice;
        const QString header = choice || layout.columns[at] == Column::Hint
                                 ? withoutAsides(layout.headers.value(at))
                                 : QString();
        const int number =
            QString(header).removeIf([](QChar letter) { return !letter.isDigit(); }).toInt();
        ranked.append({number, choice ? header.right(1) : QString(), at});
    }
    std::ranges::sort(ranked);

    QList<qsizetype> order;
    for (const auto &[number, letter, at] : std::as_const(ranked))
        order.append(at);
    return order;
}

void reportNamelessColumns(const SheetLayout &layout, const Spot &spot)
{
    for (qsizetype at = 0; at < layout.columns.size(); ++at) {
        if (layout.columns[at] != Column::Unknown || !layout.headers.value(at).isEmpty())
            continue;
        const auto filled = std::ranges::find_if(
            layout.rows, [at](const CsvRow &row) { return !row.cells.value(at).isEmpty(); });
        if (filled != layout.rows.end())
            spot.at(filled->line)
                .skipped(Tr::tr("Column %1 has no header, so it is left out.").arg(at + 1));
    }
}

} // namespace

QStringList SheetLayout::everyCell(const CsvRow &row, Column column) const
{
    QStringList found;
    for (const qsizetype at : order) {
        if (columns[at] == column)
            found.append(row.cells.value(at).simplified());
    }
    return found;
}

QStringList SheetLayout::cells(const CsvRow &row, Column column) const
{
    QStringList found = everyCell(row, column);
    found.removeAll(QString());
    return found;
}

Expected<SheetLayout> layOutSheet(const QString &text, const Spot &spot)
{
    // Excel's way of naming the delimiter. The line end stays, to keep the lines' numbers.
    static const QRegularExpression stated("^\"?sep=(.)\"?(?=\\n)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch statement = stated.match(text);
    const QString body = text.mid(statement.capturedLength());
    const QChar delimiter = statement.hasMatch() ? statement.captured(1)[0] : delimiterOf(body);

    const int mostItems =
        std::ranges::max_element(packKinds(), {}, &PackKindInfo::mostItems)->mostItems;
    const Expected<QList<CsvRow>> rows = splitCsv(body, delimiter, mostItems + rowsSampled + 1);
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return Error{Tr::tr("The sheet is empty.")};

    SheetLayout layout{.rows = *rows};
    if (const qsizetype header = headerIndex(*rows); header >= 0)
        useHeader(layout, header, spot);
    else
        useNoHeader(layout, spot);
    layout.order = readingOrder(layout);
    reportNamelessColumns(layout, spot);
    return layout;
}

} // namespace parlour
