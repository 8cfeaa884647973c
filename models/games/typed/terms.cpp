#include "games/typed/terms.h"

#include "games/typed/numbers.h"

#include <QHash>
#include <QRegularExpression>

namespace parlour::typed {

namespace {

QString textOf(char32_t code)
{
    return QString::fromUcs4(&code, 1);
}

/// These are left out without parting the word: apostrophes, and the stroke that stretches Arabic.
bool isSilent(char32_t code)
{
    constexpr std::u32string_view silent = U"'`´‘’‚‛′ʹʻʼʾʿ׳״\u0640";
    return QChar::category(code) == QChar::Other_Format || silent.find(code) != silent.npos;
}

/// With each letter apart from its marks, ASCII digits, and one kind of dash.
QString takenApart(const QString &text)
{
    // First, as "´" would become an accent, "10²" would become 102, and "1½" eleven halves.
    QString whole;
    for (const char32_t code : text.toUcs4()) {
        if (!whole.isEmpty() && whole.back().isDigit()
            && QChar::category(code) == QChar::Number_Other)
            whole += QChar::decompositionTag(code) == QChar::Super ? '^' : ' ';
        if (!isSilent(code))
            whole += textOf(code);
    }

    QString apart;
    for (const char32_t code : whole.normalized(QString::NormalizationForm_KD).toUcs4()) {
        if (QChar::isDigit(code))
            apart += QString::number(QChar::digitValue(code));
        else if (code == U'−' || QChar::category(code) == QChar::Punctuation_Dash)
            apart += '-';
        else if (code == U'\u066b')
            apart += '.';
        else if (!isSilent(code))
            apart += textOf(code);
    }
    return apart;
}

/// For letters that people take for others, though Unicode does not.
QString everydayForm(char32_t code)
{
    static const QHash<char32_t, QString> forms{
        {U'ø', "o"},
        {U'ł', "l"},
        {U'đ', "d"},
        {U'ð', "d"},
        {U'ħ', "h"},
        {U'ı', "i"},
        {U'ŧ', "t"},
        {U'ß', "ss"},
        {U'æ', "ae"},
        {U'œ', "oe"},
        {U'þ', "th"},
        {U'⁄', "/"},
        // Alef with wasla, ya without dots, Persian ya and kaf, and ta marbuta.
        {U'\u0671', "\u0627"},
        {U'\u0649', "\u064a"},
        {U'\u06cc', "\u064a"},
        {U'\u06a9', "\u0643"},
        {U'\u0629', "\u0647"},
    };
    const bool katakana = code >= U'ァ' && code <= U'ヶ';
    return forms.value(code, textOf(katakana ? code - U'ァ' + U'ぁ' : code));
}

bool countsOn(char32_t letter, char32_t mark)
{
    switch (QChar::script(letter)) {
    case QChar::Script_Latin:
    case QChar::Script_Greek:
    case QChar::Script_Arabic:
    case QChar::Script_Hebrew:
        return false;
    default:
        // Russians write ё as е.
        return letter != U'е' || mark != U'\u0308';
    }
}

std::u32string lettersOf(const QString &word)
{
    QString letters;
    char32_t last = 0;
    for (const char32_t code : word.toUcs4()) {
        if (!QChar::isMark(code)) {
            last = QChar::toCaseFolded(code);
            letters += everydayForm(last);
        } else if (countsOn(last, code)) {
            letters += textOf(code);
        }
    }
    return letters.normalized(QString::NormalizationForm_C).toStdU32String();
}

// "XIV" and "xiv" are numerals. "Xi", "di" and the C of "J. C. Bach" are not.
Term wordOf(const QString &word)
{
    static const QRegularExpression numeral("^([IVXLCDM]{2,}|[IVX]|[ivx]+)$");
    Term term{lettersOf(word)};
    if (const std::optional<int> value = valueOfNumeral(term.letters)) {
        term.values = {QString::number(*value)};
        term.isNumber = word.contains(numeral);
    }
    return term;
}

QList<Term> numbersIn(const QString &digits, const QString &language)
{
    if (const QStringList values = valuesOfDigits(digits, language); !values.isEmpty())
        return {{.values = values, .isNumber = true}};

    static const QRegularExpression marks("[., ]");
    QList<Term> parts;
    for (const QString &part : digits.split(marks, Qt::SkipEmptyParts))
        parts.append({.values = {part}, .isNumber = true});
    return parts;
}

} // namespace

QList<Term> termsOf(const QString &text, const QString &language)
{
    // A dash or a point that follows a word, as in "U-2" and "No.5", is no part of the number.
    static const QRegularExpression term(R"re(
        (?<digits> (?: ^-\s+ | (?<![\pL\pM\d])- )?
            (?: \d{1,3} (?:[ ]\d{3})+ (?!\d) | \d+ | (?<![\pL\pM\d.])(?=[.,]\d) ) (?:[.,]\d+)* )
        | (?: [^\d\s\pP\pZ\p{Cc}] | [#%&*/@] )+ )re",
                                         QRegularExpression::ExtendedPatternSyntaxOption);

    const QString apart = takenApart(text).simplified();
    QList<Term> terms;
    for (const QRegularExpressionMatch &found : term.globalMatch(apart)) {
        if (found.capturedStart("digits") >= 0)
            terms += numbersIn(found.captured(), language);
        else
            terms.append(wordOf(found.captured()));
    }

    // A face may be called "?".
    static const QRegularExpression lightest("[\\s.,·・。-]");
    if (const QString marks = QString(apart).remove(lightest); terms.isEmpty() && !marks.isEmpty())
        terms.append({marks.toStdU32String()});
    return terms;
}

QString spelling(const QString &text, const QString &language)
{
    QString all;
    for (const Term &term : termsOf(text, language)) {
        all += term.letters.empty() ? ' ' + term.values.first() + ' '
                                    : QString::fromStdU32String(term.letters);
    }
    return all.simplified();
}

} // namespace parlour::typed
