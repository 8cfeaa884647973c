#include "net/host/disguises.h"

#include "net/host/wordlists.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::host {

namespace {

/// What the parts of a word add up to. It is rude with Rude, or with Mild and Insult.
enum Part { Glue = 0, Insult = 1, Mild = 2, Rude = Insult | Mild };

QString withoutAccents(const QString &text)
{
    static const QRegularExpression marks("[\\p{M}\\p{Cf}]");
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .remove(marks)
        .replace(u'ß', "ss");
}

struct Parts
{
    Parts()
    {
        constexpr int shortestPlainlyRude = 5;
        const WordLists &lists = WordLists::all();
        for (const QString &word : lists.rude) {
            const bool plain = word.size() >= shortestPlainlyRude && !lists.names.contains(word);
            kinds.insert(withoutAccents(word), plain ? Rude : Mild);
        }
        static const QHash<QString, Part> named{{"rude:", Rude},
                                                {"mild:", Mild},
                                                {"insult:", Insult},
                                                {"glue:", Glue},
                                                {"ending:", Glue}};
        for (const QString &line : wordFileLines("joined.txt")) {
            const QStringList words = line.split(' ');
            for (const QString &word : words.mid(1)) {
                if (words.first() == "anywhere:")
                    anywhere.append(word);
                else if (words.first() == "name:")
                    kinds.remove(word);
                else
                    kinds.insert(word, named[words.first()]);
                if (words.first() == "ending:")
                    endings.insert(word);
            }
        }
    }

    bool isMadeOfRudeParts(const QString &word) const
    {
        constexpr int longestPart = 16;
        // For each length of the word's start: a bit for each sum that it can be parted into.
        QList<int> sums(word.size() + 1);
        sums[0] = 1 << Glue;
        for (qsizetype start = 0; start < word.size(); ++start) {
            for (qsizetype end = start + 1;
                 sums[start] != 0 && end <= std::min(word.size(), start + longestPart); ++end) {
                const auto part = kinds.find(word.sliced(start, end - start));
                const bool fits =
                    part != kinds.end() && (start > 0 || !endings.contains(part.key()));
                for (int sum = Glue; fits && sum <= Rude; ++sum)
                    sums[end] |= (sums[start] >> sum & 1) << (sum | *part);
            }
        }
        return (sums.last() >> Rude & 1) != 0;
    }

    QHash<QString, Part> kinds;
    QSet<QString> endings;
    QStringList anywhere;
};

/// A 1 or a star may be either of two letters, a number at the end may be a number, and a letter
/// that is stretched may be single or double.
QStringList readingsOf(const QString &word)
{
    static const QString signs = "0134578@$!|+(*";
    static const QRegularExpression numberAtEnd("\\d+$");
    static const QRegularExpression stretched(R"((.)\1{2,})");
    static const QRegularExpression noLetter("\\P{L}");

    QStringList readings;
    for (const QString &letters : QStringList{"oieastbasiltci", "oleastbaslltcu"}) {
        for (QString plain : {word, QString(word).remove(numberAtEnd)}) {
            for (qsizetype at = 0; at < signs.size(); ++at)
                plain.replace(signs[at], letters[at]);
            plain.remove(noLetter);
            readings << QString(plain).replace(stretched, "\\1")
                     << plain.replace(stretched, "\\1\\1");
        }
    }
    readings.removeDuplicates();
    return readings;
}

} // namespace

bool hidesRudeWord(const QString &name)
{
    static const Parts parts;
    static const QRegularExpression number("\\d+$");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}@$!|+(*]+)");
    const QStringList words = withoutAccents(name).split(gaps, Qt::SkipEmptyParts);

    // Of two words, the second may be an initial, as in "Ana L".
    const QStringList joined = readingsOf(words.join(QString()));
    QStringList candidates = words.size() > 2 || words.value(1).size() > 1 ? joined : QStringList();
    for (const QString &word : words)
        candidates += QString(word).remove(number).isEmpty() ? QStringList() : readingsOf(word);

    const auto isInName = [&](const QString &stem) { return !joined.filter(stem).isEmpty(); };
    const auto isRude = [&](const QString &reading) {
        const bool disguised = std::ranges::none_of(
            words, [&](const QString &word) { return QString(word).remove(number) == reading; });
        return parts.isMadeOfRudeParts(reading)
            || (disguised && parts.kinds.value(reading, Glue) == Mild);
    };
    return std::ranges::any_of(parts.anywhere, isInName) || std::ranges::any_of(candidates, isRude);
}

} // namespace parlour::host
