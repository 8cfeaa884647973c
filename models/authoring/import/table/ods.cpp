// LibreOffice's workbooks: OpenDocument. Each cell is stored with the text that it shows.
#include "authoring/import/table/workbook.h"
#include "authoring/import/text.h"

#include <QSet>
#include <QXmlStreamReader>

namespace parlour {

namespace {

int repeatsOf(const QXmlStreamReader &xml, const char *attribute)
{
    return std::clamp(xml.attributes().value(QLatin1String(attribute)).toInt(), 1, 1 << 20);
}

/// The styles that set text off the line: whether each raises it.
using Levels = QHash<QString, bool>;

/// Without its comments and drawings.
QString textOfCell(QXmlStreamReader &xml, const Levels &levels)
{
    QString text;
    QString style;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.prefix() != u"text") {
            xml.skipCurrentElement();
            continue;
        }
        if (!xml.isCharacters())
            style = xml.attributes().value(QLatin1String("text:style-name")).toString();
        if (xml.isCharacters() && depth > 1)
            text += levels.contains(style) ? offTheLine(xml.text().toString(), levels[style])
                                           : xml.text().toString();
        else if (xml.isStartElement() && xml.name() != u"span" && xml.name() != u"a")
            text += ' ';
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    return text.trimmed().normalized(QString::NormalizationForm_C);
}

Expected<QStringList> cellsOfRow(QXmlStreamReader &xml, const Levels &levels, const Spot &spot)
{
    QStringList cells;
    bool noted = false;
    for (qsizetype next = 0; xml.readNextStartElement();) {
        const int repeats = repeatsOf(xml, "table:number-columns-repeated");
        const bool faulty = xml.attributes().value(QLatin1String("calcext:value-type")) == u"error";
        const QString text = textOfCell(xml, levels);
        next += repeats;
        if (faulty && !std::exchange(noted, true))
            noteFaultyCell(spot, text);
        if (faulty || text.isEmpty())
            continue;
        if (next > CellTable::mostColumns)
            return tooManyColumns(spot.line);
        cells.resize(next - repeats);
        cells += QStringList(repeats, text);
    }
    return spot.report.size() > CellTable::mostRows ? damagedWorkbook() : Expected(cells);
}

class Ods final : public Workbook
{
public:
    explicit Ods(QByteArray content)
        : m_content(std::move(content))
    {}

    Expected<Done> open()
    {
        QSet<QString> hiddenStyles;
        QString style;
        int number = 0;
        return walkXml(m_content, [&](QXmlStreamReader &xml) {
            const auto attribute = [&](const char *name) {
                return xml.attributes().value(QLatin1String(name)).toString();
            };
            if (xml.name() == u"style")
                style = attribute("style:name");
            if (xml.name() == u"table-properties" && attribute("table:display") == "false")
                hiddenStyles.insert(style);
            if (const QString level = attribute("style:text-position");
                !level.isEmpty() && !level.startsWith('0'))
                m_levels.insert(style, !level.startsWith("sub") && !level.startsWith('-'));
            if (xml.name() != u"table")
                return Done();
            if (!hiddenStyles.contains(attribute("table:style-name"))
                && m_names.size() < mostSheets) {
                m_names.append(attribute("table:name"));
                m_numbers.append(number);
            }
            ++number;
            xml.skipCurrentElement();
            return Done();
        });
    }

    QStringList sheets() const override { return m_names; }

    Expected<CellTable> read(qsizetype sheet, const Spot &spot) const override
    {
        CellTable table;
        int number = 0;
        int line = 1;
        const Expected<Done> walked =
            walkXml(m_content, [&](QXmlStreamReader &xml) -> Expected<Done> {
                if (xml.name() == u"table" && number++ != m_numbers[sheet])
                    xml.skipCurrentElement();
                if (xml.name() != u"table-row")
                    return Done();

                const int repeats = repeatsOf(xml, "table:number-rows-repeated");
                const Expected<QStringList> cells = cellsOfRow(xml, m_levels, spot.at(line));
                if (!cells)
                    return cells.error();
                for (int again = 0; again < repeats && !cells->isEmpty(); ++again) {
                    if (const Expected<Done> added = table.add(line + again, *cells); !added)
                        return added;
                }
                line = std::min(line + repeats, 1 << 30);
                return Done();
            });
        return walked ? Expected(table) : walked.error();
    }

private:
    QByteArray m_content;
    Levels m_levels;
    QStringList m_names;
    /// Each one's place among all the sheets, hidden or not.
    QList<int> m_numbers;
};

} // namespace

Expected<WorkbookPointer> openOds(const SourcePointer &zip)
{
    const Expected<QByteArray> content = zip->read("content.xml", Workbook::largestPart);
    if (!content)
        return content.error();
    const auto workbook = std::make_shared<Ods>(*content);
    const Expected<Done> opened = workbook->open();
    return opened ? Expected<WorkbookPointer>(workbook) : opened.error();
}

} // namespace parlour
