// What parts the columns of a text.
#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace parlour {

struct Separator
{
    QString name;
    /// Set for those that spreadsheets write, with CSV's quoting.
    QChar delimiter;
    /// Where it plainly parts a line, and where it may, or may be punctuation.
    QRegularExpression plain;
    QRegularExpression doubtful;

    /// Where it first parts the line, if it does.
    QRegularExpressionMatch findIn(const QString &line) const;
};

/// With "line", each side has a line of its own. With "none", there is one column.
QStringList separatorNames();

/// Any other name stands for itself.
Separator separatorCalled(const QString &name);

/// In a file that a spreadsheet wrote, its delimiters come before any other.
QString guessSeparator(const QString &text, bool fromSpreadsheet);
/// Whether it parts most lines, and cannot be punctuation there.
bool partsPlainly(const QString &separator, const QString &text);

/// Such as "A: ", at the start of a line that holds the other side of the one above.
const QRegularExpression &answerLabel();

} // namespace parlour
