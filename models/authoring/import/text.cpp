#include "authoring/import/text.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace parlour {

namespace {

/// Without its tag, x<sup>2</sup> would be x2.
QString withRaisedDigits(const QString &html)
{
    static const QRegularExpression raised("<su([bp])>([0-9+-]{1,9})</su[bp]>");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : raised.globalMatch(html)) {
        text += html.sliced(done, match.capturedStart() - done)
              + offTheLine(match.captured(2), match.captured(1) == "p");
        done = match.capturedEnd();
    }
    return text + html.sliced(done);
}

} // namespace

QString offTheLine(QString text, bool raised)
{
    static const QString level = "0123456789+-";
    const QString signs = raised ? QString("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻") : QString("₀₁₂₃₄₅₆₇₈₉₊₋");
    for (QChar &sign : text)
        sign = level.contains(sign) ? signs[level.indexOf(sign)] : sign;
    return text;
}

// The tags go first, as QTextDocument would lay out tables and make room for pictures.
QString plainFromHtml(const QString &html)
{
    static const QRegularExpression inWords(
        R"(<style\b[^<]*</style>|</?(a|b|em|font|i|mark|s|span|strong|u)(\s[^<>]*)?>)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag("</?[a-zA-Z][^<>]*>");
    QString text = withRaisedDigits(html).remove(inWords).replace(tag, " ");
    if (text.contains('&'))
        text = QTextDocumentFragment::fromHtml(text.replace('<', "&lt;")).toPlainText();
    return text.remove(QChar::Null).remove(QChar(0x200e)).simplified();
}

QString nameFromId(QString name)
{
    // A hyphen joins words only where nothing else does: jean-paul_sartre.
    if (!name.contains('_') && !name.contains(' '))
        name.replace('-', ' ');
    name = name.replace('_', ' ').simplified().normalized(QString::NormalizationForm_C);
    if (name != name.toLower())
        return name;

    for (qsizetype at = 0; at < name.size(); ++at) {
        if (at == 0 || name[at - 1] == ' ' || name[at - 1] == '-' || name[at - 1] == '.')
            name[at] = name[at].toTitleCase();
    }
    return name;
}

QString slugOf(const QString &title)
{
    static const QRegularExpression gaps("[^\\p{L}\\p{M}\\p{N}]+");
    return title.toLower().split(gaps, Qt::SkipEmptyParts).join('-').left(60);
}

} // namespace parlour
