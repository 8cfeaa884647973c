#include "games/typed/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

namespace parlour::typed {

namespace {

QString decimal(const QString &whole, QString fraction)
{
    while (fraction.endsWith('0'))
        fraction.chop(1);
    const QString units = whole.isEmpty() ? QString("0") : whole;
    return fraction.isEmpty() ? units : units + '.' + fraction;
}

QStringList valuesWithoutSign(const QString &digits, const QString &language)
{
    static const QRegularExpression plain(R"(^(\d*)(?:[.,](\d+))?$)");
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");

    const QRegularExpressionMatch asPlain = plain.match(digits);
    const QRegularExpressionMatch asGrouped = grouped.match(digits);
    const QString thousands = asGrouped.captured(1).remove(asGrouped.captured(2));
    if (!asGrouped.hasMatch()) {
        return asPlain.hasMatch() ? QStringList{decimal(asPlain.captured(1), asPlain.captured(2))}
                                  : QStringList();
    }
    if (!asPlain.hasMatch())
        return {decimal(thousands, asGrouped.captured(3))};

    // One mark before three digits. Hardly anyone ends a fraction with a nought.
    const QString fraction = asPlain.captured(1) + '.' + asPlain.captured(2);
    const bool isPoint = asGrouped.captured(2) == QLocale(language).decimalPoint();
    return isPoint && !digits.endsWith('0') ? QStringList{fraction}
                                            : QStringList{thousands, fraction};
}

} // namespace

QStringList valuesOfDigits(const QString &digits, const QString &language)
{
    if (!digits.startsWith('-'))
        return valuesWithoutSign(digits, language);

    QStringList values = valuesWithoutSign(digits.mid(1).trimmed(), language);
    for (QString &value : values)
        value.prepend('-');
    return values;
}

std::optional<int> valueOfNumeral(const std::u32string &letters)
{
    static const QRegularExpression usualForm(
        "^(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$");
    if (!QString::fromStdU32String(letters).contains(usualForm))
        return std::nullopt;

    constexpr std::array worths{1, 5, 10, 50, 100, 500, 1000};
    int value = 0;
    int before = 0;
    for (const char32_t letter : letters) {
        const int worth = worths[std::u32string_view(U"ivxlcdm").find(letter)];
        value += worth > before ? worth - 2 * before : worth;
        before = worth;
    }
    return value;
}

} // namespace parlour::typed
