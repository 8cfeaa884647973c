#include "authoring/csvwriter.h"

#include <QRegularExpression>

namespace parlour {

namespace {

QString cellOf(const QVariant &value)
{
    if (value.typeId() != QMetaType::QString)
        return value.toString();

    // Where the list separator is a semicolon, a spreadsheet starts a new cell after one, quoted
    // or not. The signs have full-width forms too.
    static const QRegularExpression formula(
        QString::fromUtf16(u"(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])"),
        QRegularExpression::UseUnicodePropertiesOption);
    return '"' + value.toString().replace(formula, "\\1'").replace('"', "\"\"") + '"';
}

} // namespace

QByteArray csvOf(const QList<QVariantList> &rows)
{
    QString text(QChar::ByteOrderMark);
    for (const QVariantList &row : rows) {
        QStringList cells;
        for (const QVariant &value : row)
            cells.append(cellOf(value));
        text += cells.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace parlour
