// Makes a card or a face of each row of a sheet.
#include "authoring/import/readers.h"
#include "authoring/import/sheetlayout.h"
#include "authoring/import/text.h"
#include "packs/tr.h"

namespace parlour {

namespace {

class RowReader
{
public:
    RowReader(Gathering &gathering, const SheetLayout &layout, const CsvRow &row, const Spot &sheet)
        : m_gathering(gathering)
        , m_layout(layout)
        , m_row(row)
        , m_spot(sheet.at(row.line))
    {}

    void readCard()
    {
        Card card{.side = sideFrom(Column::Name, Column::Image),
                  .fact = cell(Column::Fact),
                  .credit = cell(Column::Credit)};
        if (!isUsable(card.side))
            return;
        if (const CardSide match = sideFrom(Column::Match, Column::MatchImage);
            !match.name.isEmpty())
            card.match = match;
        card.sound = m_gathering.refer(cell(Column::Sound), MediaKind::Sound, m_spot);
        m_gathering.pack.cards.append(card);
    }

    void readFace()
    {
        const CardSide side = sideFrom(Column::Name, Column::Image);
        if (!isUsable(side))
            return;
        if (side.image.isEmpty()) {
            m_spot.skipped(Tr::tr("“%1” has no picture, and a face needs one.").arg(side.name));
            return;
        }

        Face face{.name = side.name,
                  .aliases = parts(Column::Aliases, ";|,"),
                  .hints = m_layout.columns.count(Column::Hint) == 1
                             ? parts(Column::Hint, "|")
                             : m_layout.cells(m_row, Column::Hint),
                  .image = side.image,
                  .difficulty = difficulty(),
                  .about = cell(Column::Fact),
                  .chin = cell(Column::Chin),
                  .credit = cell(Column::Credit)};
        if (face.hints.size() > 3)
            m_spot.skipped(Tr::tr("A game shows only the first three hints."));
        m_gathering.pack.faces.append(face);
    }

private:
    QString cell(Column column) const { return m_layout.cells(m_row, column).value(0); }

    /// Split at the first of these separators that is there, as "King, Jr.; MLK" has two.
    QStringList parts(Column column, const QString &separators) const
    {
        QStringList found;
        for (const QString &text : m_layout.cells(m_row, column)) {
            const auto used = std::ranges::find_if(
                separators, [&](QChar separator) { return text.contains(separator); });
            for (const QString &part : text.split(used == separators.end() ? QChar('\n') : *used))
                found.append(part.trimmed());
        }
        found.removeAll(QString());
        return found;
    }

    bool isUsable(const CardSide &side) const
    {
        if (m_row.cells.size() > m_layout.columns.size())
            m_spot.skipped(Tr::tr("This row has more cells than the header: “%1”.")
                               .arg(m_row.cells.mid(m_layout.columns.size()).join(", ").left(120)));
        if (side.name.isEmpty())
            m_spot.skipped(Tr::tr("This row has no name and no picture."));
        return !side.name.isEmpty();
    }

    // The word's own cell may hold a file's name. Failing that, a picture named after the word will
    // do, unless its cell may be empty on purpose, to pair the word with something else.
    CardSide sideFrom(Column words, Column pictures)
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
                m_spot.guessed(Tr::tr("“%1” was given the picture %2.")
                                   .arg(name, Gathering::fileOf(side.image)));
        }
        return side;
    }

    int difficulty() const
    {
        static const QMap<QString, int> words{{"", 2}, {"easy", 1}, {"medium", 2}, {"hard", 3}};
        const QString text =
            cell(Column::Difficulty).normalized(QString::NormalizationForm_KC).toLower();
        const double level =
            words.contains(text) ? words[text] : QString(text).replace(',', '.').toDouble();
        if (level == 1 || level == 2 || level == 3)
            return int(level);
        m_spot.guessed(Tr::tr("The difficulty “%1” is not 1, 2 or 3, so it is 2.").arg(text));
        return 2;
    }

    Gathering &m_gathering;
    const SheetLayout &m_layout;
    const CsvRow &m_row;
    Spot m_spot;
};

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

    const QList<Column> ofFaces{Column::Aliases, Column::Hint, Column::Difficulty, Column::Chin};
    const QList<Column> ofDecks{Column::Match, Column::MatchImage, Column::Sound};
    const auto has = [&](Column column) { return layout->columns.contains(column); };
    const bool faces =
        kind ? kind == PackKind::Faces : std::ranges::any_of(ofFaces, has) && !has(Column::Match);
    gathering.pack.kind = faces ? PackKind::Faces : PackKind::Deck;
    if (faces && !kind)
        spot.guessed(
            Tr::tr("It has columns for hints or other names, so it was read as a pack of faces."));

    for (qsizetype at = 0; at < layout->columns.size(); ++at) {
        if ((faces ? ofDecks : ofFaces).contains(layout->columns[at]))
            spot.skipped(Tr::tr("This kind of pack has no use for the column “%1”.")
                             .arg(layout->headers.value(at, QString::number(at + 1))));
    }
    for (const CsvRow &row : layout->rows) {
        RowReader reader(gathering, *layout, row, spot);
        if (faces)
            reader.readFace();
        else
            reader.readCard();
    }
    return Done();
}

} // namespace parlour
