#include "net/host/wordfilter.h"

#include "net/host/wordlists.h"

#include <QRegularExpression>
#include <QSet>

namespace parlour::host {

namespace {

constexpr int longestPhrase = 4;

struct Word
{
    qsizetype start = 0;
    qsizetype end = 0;
    QString folded;
    bool capitalised = false;
};

QString folded(const QString &word)
{
    static const QString disguises = "013457@$";
    static const QString letters = "oieastas";

    QString plain = word.normalized(QString::NormalizationForm_KC).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; });
    // A number alone is only a number.
    if (std::ranges::all_of(plain, [](QChar letter) { return letter.isDigit(); }))
        return plain;
    for (qsizetype at = 0; at < disguises.size(); ++at)
        plain.replace(disguises[at], letters[at]);
    return plain;
}

QList<Word> wordsMatching(const QString &text, const QRegularExpression &pattern)
{
    QList<Word> words;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const QString word = match.captured();
        words.append({match.capturedStart(), match.capturedEnd(), folded(word),
                      word[0].isUpper() && word.back().isLower()});
    }
    return words;
}

QList<Word> wordsIn(const QString &text)
{
    static const QRegularExpression pattern("[\\p{L}\\p{M}\\p{N}\\p{Cf}@$]+|\\p{So}");
    return wordsMatching(text, pattern);
}

/// As in "RudeWord99".
QList<Word> wordPartsIn(const QString &text)
{
    static const QRegularExpression pattern("\\p{Lu}?[\\p{Ll}\\p{M}]+|\\p{Lu}+(?!\\p{Ll})");
    return wordsMatching(text, pattern);
}

QString joined(const QList<Word> &words, QLatin1String gap)
{
    QStringList all;
    for (const Word &word : words)
        all.append(word.folded);
    return all.join(gap);
}

struct Lists
{
    Lists()
    {
        const auto keyOf = [](const QString &line) {
            return joined(wordsIn(line), QLatin1String(" "));
        };
        for (const QString &entry : WordLists::all().rude)
            rude.insert(keyOf(entry));
        for (const QString &entry : WordLists::all().names)
            names.insert(keyOf(entry));
    }

    bool forbid(const QList<Word> &words) const
    {
        const QString phrase = joined(words, QLatin1String(" "));
        const QString singular =
            phrase.size() > 4 && phrase.endsWith('s') ? phrase.chopped(1) : phrase;
        if (words[0].capitalised && (names.contains(phrase) || names.contains(singular)))
            return false;
        return rude.contains(phrase) || rude.contains(singular);
    }

    QSet<QString> rude;
    QSet<QString> names;
};

} // namespace

QString masked(const QString &text)
{
    static const Lists lists;

    QString result = text;
    const auto mask = [&](const QList<Word> &words) {
        std::fill(result.begin() + words.first().start, result.begin() + words.last().end,
                  QChar('*'));
    };

    for (const QList<Word> &words : {wordsIn(text), wordPartsIn(text)}) {
        for (qsizetype first = 0; first < words.size(); ++first) {
            for (int count = 1; count <= longestPhrase; ++count) {
                if (lists.forbid(words.mid(first, count)))
                    mask(words.mid(first, count));
            }

            // S p e l l e d  o u t
            qsizetype end = first;
            while (end < words.size() && words[end].folded.size() == 1 && end - first < 16) {
                const QList<Word> letters = words.mid(first, ++end - first);
                if (letters.size() > 3 && lists.rude.contains(joined(letters, QLatin1String())))
                    mask(letters);
            }
        }
    }
    return result;
}

} // namespace parlour::host
