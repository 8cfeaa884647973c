// Reads a typed answer as words and numbers, without what people do not count as spelling.
#pragma once

#include <QStringList>

#include <string>

namespace parlour::typed {

struct Term
{
    /// Empty for a number in digits.
    std::u32string letters;
    /// What it may mean as a number, such as "-2.5". "1,500" has two meanings, and "mix" has one.
    QStringList values;
    /// It is in digits, or is written as only a Roman numeral would be.
    bool isNumber = false;
};

/// Case, spacing and punctuation are set aside. So are accents on Latin and Greek letters, the
/// choice of kana, Hebrew points, Arabic vowel marks, and the forms of alef and ya. In other
/// scripts a mark makes a different letter. The language decides what "1.234" means.
QList<Term> termsOf(const QString &text, const QString &language = {});

/// The terms in one text. Two answers with the same spelling are the same answer.
QString spelling(const QString &text, const QString &language = {});

} // namespace parlour::typed
