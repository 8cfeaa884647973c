// The files inside small workbooks.
#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace parlour::test {

using Files = QList<std::pair<QString, QByteArray>>;

/// Each sheet is its attributes in the workbook, and its rows.
inline Files xlsxOf(const Files &sheets, const QByteArray &strings = {},
                    const QByteArray &styles = {})
{
    Files files{{"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    QByteArray list;
    QByteArray relations;
    for (const auto &[attributes, rows] : sheets) {
        const QByteArray id = QByteArray::number(files.size());
        list += "<sheet " + attributes.toUtf8() + " r:id='r" + id + "'/>";
        relations += "<Relationship Id='r" + id + "' Target='worksheets/" + id + ".xml'/>";
        files.append({QString::fromUtf8("xl/worksheets/" + id + ".xml"),
                      "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"});
    }
    files.append(
        {"xl/workbook.xml", "<workbook xmlns:r='r'><sheets>" + list + "</sheets></workbook>"});
    files.append(
        {"xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>"});
    return files;
}

inline Files odsOf(const QByteArray &rows)
{
    return {{"content.xml", "<office:document xmlns:office='o' xmlns:table='t' xmlns:text='x' "
                            "xmlns:calcext='c'><table:table table:name='One'>"
                                + rows + "</table:table></office:document>"}};
}

} // namespace parlour::test
