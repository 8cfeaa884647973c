#include "authoring/import/table/numberformat.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace parlour {

namespace {

constexpr qint64 secondsInADay = 86400;
const QDate dayZero(1899, 12, 30);

struct Piece
{
    QString text;
    /// Otherwise it is a run of signs that stand for something.
    bool literal = false;
};

struct Section
{
    QList<Piece> pieces;
    /// For the names of months and days.
    QLocale locale;
};

/// For positive numbers, negative numbers, zero and text.
QList<Section> sectionsOf(const QString &code)
{
    static const QRegularExpression piece(
        R"re("([^"]*)"?|\\(.)|\[\$([^\]-]*)(?:-(\w+))?\]|(_.)|(\*.|\[(?![hms]+\])[^\]]*\])|(;)|)re"
        R"re((General|AM/PM|A/P|\[[hms]+\]|y+|m+|d+|h+|s+(?:\.0+)?|[#0?]+(?:\\? )?[#0?]*/[#?\d]+|[#0?.][#0?.,]*(?:E[+-]0+)?|[%@])|(.))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<int, QLocale::Language> languages{
        {7, QLocale::German}, {9, QLocale::English}, {10, QLocale::Spanish}, {12, QLocale::French}};

    QList<Section> sections(1);
    for (const QRegularExpressionMatch &match : piece.globalMatch(code)) {
        Section &section = sections.last();
        if (const int language = match.captured(4).toInt(nullptr, 16) & 0x3ff;
            languages.contains(language))
            section.locale = QLocale(languages[language]);
        if (match.hasCaptured(7))
            sections.emplace_back();
        else if (match.hasCaptured(8))
            section.pieces.append({match.captured(8).toLower().remove('\\')});
        else
            section.pieces.append({match.captured(1) + match.captured(2) + match.captured(3)
                                       + match.captured(9)
                                       + QString(match.hasCaptured(5) ? 1 : 0, ' '),
                                   true});
    }
    return sections;
}

QString inGeneralFormat(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool whole = number == std::round(number) && std::abs(number) < 1e15;
    const double rounded = QString::number(number, 'e', 9).toDouble();
    if (whole || (std::abs(number) >= 1e-9 && std::abs(number) < 1e11))
        return locale.toString(whole ? number : rounded, 'f', QLocale::FloatingPointShortest);
    return locale.toString(number, 'G', 6);
}

/// "# ?/?" or "?/8".
QString asFraction(double number, const QString &signs)
{
    const double whole = signs.contains(' ') ? std::floor(number) : 0;
    const double part = number - whole;
    const QString below = signs.section('/', 1);
    int best = below.toInt();
    if (best <= 0) {
        const auto error = [&](int parts) {
            return std::abs(std::round(part * parts) / parts - part);
        };
        best = 1;
        for (int parts = 2; parts < std::pow(10, std::min<qsizetype>(below.size(), 3)); ++parts)
            best = error(parts) < error(best) - 1e-12 ? parts : best;
    }
    const double above = std::round(part * best);
    if (above == 0 || (signs.contains(' ') && above == best))
        return inGeneralFormat(whole + above / best);
    return (whole > 0 ? inGeneralFormat(whole) + ' ' : QString()) + inGeneralFormat(above) + '/'
         + QString::number(best);
}

/// "#,##0.00" or "0.0e+00". The number is not negative.
QString asDecimal(double number, QString signs)
{
    for (; signs.endsWith(','); signs.chop(1))
        number /= 1000;
    const QString fraction = signs.section('e', 0, 0).section('.', 1);
    const int places = int(std::min<qsizetype>(fraction.size(), 30));
    QLocale locale;
    locale.setNumberOptions(signs.contains(',') ? QLocale::DefaultNumberOptions
                                                : QLocale::OmitGroupSeparator);
    if (signs.contains('e'))
        return locale.toString(number, 'E', places);

    // A sheet rounds the digits that were typed, so 1.005 goes up.
    QString text =
        locale.toString(places < 12 && number < 1e9 ? number * (1 + 1e-15) : number, 'f', places);
    for (qsizetype kept = places; kept > fraction.count('0') && text.endsWith('0'); --kept)
        text.chop(1);
    if (text.endsWith(locale.decimalPoint()))
        text.chop(1);
    if (text.startsWith('0') && !signs.section('.', 0, 0).contains('0'))
        text.remove(0, 1);
    const qsizetype digits = text.section(locale.decimalPoint(), 0, 0).size();
    return QString(std::max<qsizetype>(signs.section('.', 0, 0).count('0') - digits, 0), '0')
         + text;
}

bool isDigits(const Piece &piece)
{
    return !piece.literal && QStringView(u"#0?.").contains(piece.text[0]);
}

QString asNumber(double number, const QList<Piece> &pieces)
{
    QStringList runs;
    for (const Piece &piece : pieces) {
        number *= !piece.literal && piece.text == "%" ? 100 : 1;
        if (isDigits(piece))
            runs.append(piece.text);
    }

    // In "000-0000" the digits are dealt out from the right.
    const QString signs = runs.join("");
    QString digits = signs.contains('/') ? asFraction(number, signs) : asDecimal(number, signs);
    QString text;
    qsizetype left = runs.size();
    for (auto piece = pieces.crbegin(); piece != pieces.crend(); ++piece) {
        if (isDigits(*piece)) {
            const QString taken = --left == 0 ? digits : digits.right(piece->text.size());
            digits.chop(taken.size());
            text.prepend(taken);
        } else {
            const bool general =
                !piece->literal && (piece->text == "general" || piece->text == "@");
            text.prepend(general ? inGeneralFormat(number) : piece->text);
        }
    }
    return text;
}

bool isOfTime(const Piece &piece)
{
    return !piece.literal && QStringView(u"ymdhsa[").contains(piece.text[0]);
}

QString asTime(double days, const Section &section, bool from1904)
{
    QStringList signs;
    for (const Piece &piece : section.pieces) {
        if (isOfTime(piece))
            signs.append(piece.text);
    }
    const bool halfDays = signs.contains("am/pm") || signs.contains("a/p");
    const qint64 millis = std::llround(days * secondsInADay * 1000);
    const qint64 seconds = (millis + (signs.join("").contains('.') ? 0 : 500)) / 1000;
    // Excel counts a 29 February in 1900.
    const QDate date = dayZero.addDays(seconds / secondsInADay
                                       + (from1904    ? 1462
                                          : days < 60 ? 1
                                                      : 0));
    const qint64 hour = seconds / 3600 % 24;

    QString text;
    qsizetype at = -1;
    for (const Piece &piece : section.pieces) {
        const QString &sign = piece.text;
        if (!isOfTime(piece)) {
            text += sign;
            continue;
        }
        ++at;
        const auto padded = [&](qint64 value) {
            return QString::number(value).rightJustified(
                sign.count(sign[sign.startsWith('[') ? 1 : 0]) > 1 ? 2 : 1, '0');
        };
        const bool minutes =
            sign.size() < 3
            && (signs.value(at - 1).contains('h') || signs.value(at + 1).startsWith('s'));
        if (sign[0] == '[')
            text += padded(seconds / (sign[1] == 'h' ? 3600 : sign[1] == 'm' ? 60 : 1));
        else if (sign[0] == 'a')
            text += QLatin1String(hour < 12 ? "AM" : "PM");
        else if (sign[0] == 'h')
            text += padded(halfDays ? (hour + 11) % 12 + 1 : hour);
        else if (sign[0] == 'm' && minutes)
            text += padded(seconds / 60 % 60);
        else if (sign[0] == 's')
            text += padded(seconds % 60)
                  + (QLocale().decimalPoint() + QString::number(1000 + millis % 1000).mid(1))
                        .left(sign.size() - sign.count('s'));
        else
            text +=
                section.locale.toString(date, sign[0] == 'y' ? QString(sign.size() > 2 ? 4 : 2, 'y')
                                                             : sign.left(4).replace('m', 'M'));
    }
    return text;
}

} // namespace

QString builtInFormat(int id)
{
    static const QHash<int, QString> codes{{1, "0"},
                                           {2, "0.00"},
                                           {3, "#,##0"},
                                           {4, "#,##0.00"},
                                           {9, "0%"},
                                           {10, "0.00%"},
                                           {11, "0.00E+00"},
                                           {12, "# ?/?"},
                                           {13, "# ?\?/??"},
                                           {15, "d-mmm-yy"},
                                           {16, "d-mmm"},
                                           {17, "mmm-yy"},
                                           {18, "h:mm AM/PM"},
                                           {19, "h:mm:ss AM/PM"},
                                           {20, "h:mm"},
                                           {21, "h:mm:ss"},
                                           {37, "#,##0;(#,##0)"},
                                           {38, "#,##0;(#,##0)"},
                                           {39, "#,##0.00;(#,##0.00)"},
                                           {40, "#,##0.00;(#,##0.00)"},
                                           {45, "mm:ss"},
                                           {46, "[h]:mm:ss"},
                                           {47, "mm:ss.0"},
                                           {48, "0.0E+00"}};
    static const QRegularExpression year("y+");
    if (id != 14 && id != 22)
        return codes.value(id);
    const QString date = QLocale().dateFormat(QLocale::ShortFormat).replace(year, "yyyy");
    return id == 22 ? date + " h:mm" : date;
}

QString formatNumber(double number, const QString &code, bool from1904)
{
    constexpr double lastDay = 2958466;
    if (!std::isfinite(number))
        return {};
    // A code with conditions, such as [>100], is rare enough to show the number as it is.
    if (code.isEmpty() || code.contains("[>") || code.contains("[<") || code.contains("[="))
        return inGeneralFormat(number);
    // These stand for the locale's own long date.
    if (code.contains("[$-F800]") || code.contains("[$-x-sysdate]"))
        return formatNumber(number, QLocale().dateFormat().replace('\'', '"'), from1904);

    const QList<Section> sections = sectionsOf(code);
    const qsizetype which = number < 0 && sections.size() > 1 && !code.endsWith(";@") ? 1
                          : number == 0 && sections.size() > 2                        ? 2
                                                                                      : 0;
    const Section &section = sections[which];
    if (std::ranges::any_of(section.pieces, isOfTime))
        return number < 0 || number >= lastDay ? inGeneralFormat(number)
                                               : asTime(number, section, from1904).simplified();
    const QString text = asNumber(std::abs(number), section.pieces).simplified();
    return number < 0 && which == 0 ? '-' + text : text;
}

double serialOf(const QDateTime &time)
{
    return double(dayZero.daysTo(time.date()))
         + time.time().msecsSinceStartOfDay() / 1000.0 / secondsInADay;
}

} // namespace parlour
