// Excel's workbooks: Office Open XML.
#include "authoring/import/table/numberformat.h"
#include "authoring/import/table/workbook.h"
#include "authoring/import/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace parlour {

namespace {

/// Calls `visit` at the start of each element of one of the zip's files, until that fails.
Expected<Done> walkPart(const Source &zip, const QString &path,
                        const std::function<Expected<Done>(QXmlStreamReader &)> &visit)
{
    const Expected<QByteArray> bytes = zip.read(zip.find(path), Workbook::largestPart);
    if (!bytes)
        return zip.find(path).isEmpty() ? damagedWorkbook() : bytes.error();
    return walkXml(*bytes, visit);
}

QString attributeOf(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// The runs of a rich text, without the readings that are set above Japanese.
QString richTextIn(QXmlStreamReader &xml)
{
    static const QRegularExpression control("_x00[01][0-9A-F]_");
    QString text;
    QString level;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
        if (name == u"r" || name == u"vertAlign")
            level = attributeOf(xml, u"val");
        if (name == u"t")
            text += level.endsWith("script")
                      ? offTheLine(xml.readElementText(), level == "superscript")
                      : xml.readElementText();
        else if (name == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    return text.replace(control, " ").normalized(QString::NormalizationForm_C);
}

/// "C7" is in column 2.
qsizetype columnOf(const QString &reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(4).toUpper()) {
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + letter.unicode() - 'A' + 1;
    }
    return column - 1;
}

class Xlsx final : public Workbook
{
public:
    explicit Xlsx(SourcePointer zip)
        : m_zip(std::move(zip))
    {}

    Expected<Done> open()
    {
        Expected<Done> read = readSheetList();
        if (read && !m_zip->find("xl/sharedStrings.xml").isEmpty())
            read = readStrings();
        return read && !m_zip->find("xl/styles.xml").isEmpty() ? readStyles() : read;
    }

    QStringList sheets() const override { return m_names; }

    Expected<CellTable> read(qsizetype sheet, const Spot &spot) const override
    {
        CellTable table;
        int line = 0;
        const Expected<Done> walked = walkPart(*m_zip, m_paths[sheet], [&](QXmlStreamReader &xml) {
            if (xml.name() != u"row")
                return Expected(Done());
            line = std::clamp(attributeOf(xml, u"r").toInt(), line + 1, 1 << 30);
            return addRow(xml, table, spot.at(line));
        });
        return walked ? Expected(table) : walked.error();
    }

private:
    Expected<Done> readSheetList()
    {
        QHash<QString, QString> targets;
        const Expected<Done> related =
            walkPart(*m_zip, "xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
                const QString target = attributeOf(xml, u"Target");
                if (targets.size() < 4 * mostSheets)
                    targets.insert(attributeOf(xml, u"Id"),
                                   target.startsWith('/') ? target.mid(1) : "xl/" + target);
                return Done();
            });
        if (!related)
            return related;
        return walkPart(*m_zip, "xl/workbook.xml", [&](QXmlStreamReader &xml) {
            if (xml.name() == u"workbookPr")
                m_from1904 = QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904"));
            if (xml.name() == u"sheet" && m_names.size() < mostSheets
                && !attributeOf(xml, u"state").endsWith("idden")) {
                m_names.append(attributeOf(xml, u"name"));
                m_paths.append(targets.value(attributeOf(xml, u"id")));
            }
            return Done();
        });
    }

    Expected<Done> readStrings()
    {
        return walkPart(*m_zip, "xl/sharedStrings.xml", [this](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings.append(richTextIn(xml));
            return m_strings.size() > qsizetype(CellTable::mostRows) * CellTable::mostColumns
                     ? Expected<Done>(damagedWorkbook())
                     : Done();
        });
    }

    Expected<Done> readStyles()
    {
        constexpr int mostStyles = 65536;
        QHash<int, QString> own;
        bool ofCells = false;
        return walkPart(*m_zip, "xl/styles.xml", [&](QXmlStreamReader &xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt" && !ofCells && own.size() < mostStyles)
                own.insert(id, attributeOf(xml, u"formatCode").left(255));
            if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                ofCells = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && ofCells && m_formats.size() < mostStyles)
                m_formats.append(own.value(id, builtInFormat(id)));
            return Done();
        });
    }

    Expected<Done> addRow(QXmlStreamReader &xml, CellTable &table, const Spot &spot) const
    {
        QStringList cells;
        bool noted = false;
        for (qsizetype next = 0; xml.readNextStartElement(); ++next) {
            const QString reference = attributeOf(xml, u"r");
            next = std::max<qsizetype>(reference.isEmpty() ? next : columnOf(reference), 0);
            const Expected<QString> text = cellIn(xml);
            if (!text && !std::exchange(noted, true))
                noteFaultyCell(spot, text.error().message);
            if (!text || text->isEmpty())
                continue;
            if (next >= CellTable::mostColumns)
                return tooManyColumns(spot.line);
            cells.resize(std::max(cells.size(), next + 1));
            cells[next] = *text;
        }
        if (spot.report.size() > CellTable::mostRows)
            return damagedWorkbook();
        return table.add(spot.line, cells);
    }

    /// The error is what the cell shows.
    Expected<QString> cellIn(QXmlStreamReader &xml) const
    {
        const QString type = attributeOf(xml, u"t");
        const QString format = m_formats.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"is")
                value = richTextIn(xml);
            else if (xml.name() == u"v")
                value = xml.readElementText();
            else
                xml.skipCurrentElement();
        }

        if (type == "e" || (hasFormula && value.isEmpty() && type != "str"))
            return Error{value};
        if (value.isEmpty() || type == "str" || type == "inlineStr")
            return value;
        if (type == "s")
            return m_strings.value(value.toInt());
        if (type == "b")
            return value == "0" ? QString("FALSE") : QString("TRUE");
        if (type == "d")
            return formatNumber(serialOf(QDateTime::fromString(value, Qt::ISODate)),
                                format.isEmpty() ? builtInFormat(14) : format, false);
        return formatNumber(value.toDouble(), format, m_from1904);
    }

    SourcePointer m_zip;
    QStringList m_names;
    QStringList m_paths;
    QStringList m_strings;
    /// By a cell's style.
    QStringList m_formats;
    bool m_from1904 = false;
};

} // namespace

Expected<WorkbookPointer> openXlsx(const SourcePointer &zip)
{
    const auto workbook = std::make_shared<Xlsx>(zip);
    const Expected<Done> opened = workbook->open();
    return opened ? Expected<WorkbookPointer>(workbook) : opened.error();
}

} // namespace parlour
