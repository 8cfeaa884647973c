#include "authoring/import/quiztext.h"

#include "authoring/import/aiken.h"
#include "authoring/import/questions.h"
#include "authoring/import/table/table.h"
#include "authoring/import/text.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

// An escaped sign is set aside as a private-use character, until its question has been taken apart.
constexpr std::u16string_view giftSigns = u"\\~=#{}:";
constexpr char16_t firstSetAside = 0xf8f0;

QString withEscapesSetAside(QString text)
{
    for (size_t sign = 0; sign < giftSigns.size(); ++sign)
        text.replace('\\' + QString(QChar(giftSigns[sign])), QChar(char16_t(firstSetAside + sign)));
    return text.replace("\\n", " ");
}

QString giftWords(QString text, bool html)
{
    for (size_t sign = 0; sign < giftSigns.size(); ++sign)
        text.replace(QChar(char16_t(firstSetAside + sign)), QChar(giftSigns[sign]));
    return html ? plainFromHtml(text) : text.simplified();
}

/// "3:1" or "1..5". Of several, the first counts.
void readGiftNumber(const QString &body, QuizQuestion &question)
{
    static const QRegularExpression form(
        R"(^\s*=?\s*(-?\d+(?:\.\d+)?)\s*(?:(:|\.\.)\s*(-?\d+(?:\.\d+)?))?)");
    const QRegularExpressionMatch found = form.match(body);
    if (!found.hasMatch())
        return;
    const double first = found.captured(1).toDouble();
    const double second = found.captured(3).toDouble();
    question.number = found.captured(2) == ".." ? (first + second) / 2 : first;
    if (const double tolerance = found.captured(2) == ".." ? std::abs(second - first) / 2 : second;
        tolerance > 0)
        question.tolerance = tolerance;
}

void readGiftAnswers(const QString &body, bool html, QuizQuestion &question)
{
    static const QRegularExpression truth(R"(^\s*(T|TRUE|F|FALSE)\s*(#|$))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression answer(R"((~?=|~)\s*(?:%(-?[\d.]+)%)?([^~=#]*)[^~=]*)");
    if (const QRegularExpressionMatch found = truth.match(body); found.hasMatch()) {
        question.isTrue = found.captured(1).startsWith('T', Qt::CaseInsensitive);
    } else if (body.trimmed().startsWith('#')) {
        readGiftNumber(body.trimmed().mid(1), question);
    } else if (!body.contains("->") || body.contains('~')) {
        QStringList choices;
        QList<int> right;
        for (const QRegularExpressionMatch &one : answer.globalMatch(body)) {
            // A typed answer for part of the marks is not a right one.
            const double weight = one.captured(2).isEmpty() ? 100 * int(one.captured(1) != "~")
                                                            : one.captured(2).toDouble();
            if (!body.contains('~') && weight < 100)
                continue;
            if (body.contains('=') ? weight >= 100 : weight > 0)
                right.append(int(choices.size()));
            choices.append(giftWords(one.captured(3), html));
        }
        giveChoices(question, choices, right);
    }
}

std::optional<QuizQuestion> readGiftQuestion(QString block)
{
    static const QRegularExpression heading(
        R"(^\s*(::.*?::)?\s*(\[(html|moodle|plain|markdown)\])?)");
    if (block.size() > CellTable::longestCell || block.count('{') != 1
        || block.indexOf('}') < block.indexOf('{'))
        return std::nullopt;
    const bool html = heading.match(block).captured(3) == "html";
    block.remove(heading);

    const QString body = block.section('{', 1).section('}', 0, 0);
    const QString after = block.section('}', 1).trimmed();
    QuizQuestion question{
        .text =
            giftWords(block.section('{', 0, 0) + (after.isEmpty() ? after : " ___ " + after), html),
        .explanation = giftWords(body.section("####", 1), html)};
    readGiftAnswers(body.section("####", 0, 0), html, question);
    return question.canBeAsked() || !question.right.isEmpty() ? std::optional(question)
                                                              : std::nullopt;
}

QString giftKindOf(const QString &block)
{
    return block.count('{') > 1 ? Tr::tr("several gaps")
         : block.contains("->") ? Tr::tr("matching")
                                : Tr::tr("no fixed answer");
}

// A blank line ends a question, unless it is inside the braces. So does the line with its answers.
QList<QuizQuestion> readGift(const QStringList &lines, const Spot &spot)
{
    QList<QuizQuestion> questions;
    QString block;
    int start = 0;
    qsizetype depth = 0;
    for (int number = 0; number < lines.size(); ++number) {
        const QString line = withEscapesSetAside(lines[number].trimmed());
        const bool isNote = line.startsWith("//") || line.startsWith("$CATEGORY:");
        if (!isNote && !line.isEmpty()) {
            start = block.isEmpty() ? number + 1 : start;
            block += ' ' + line;
            depth += line.count('{') - line.count('}');
        }
        const bool ends = (depth <= 0 && (line.isEmpty() || (!isNote && line.endsWith('}'))))
                       || number == lines.size() - 1;
        if (!ends || block.isEmpty())
            continue;
        depth = 0;
        const QString whole = std::exchange(block, {});
        const std::optional<QuizQuestion> question = readGiftQuestion(whole);
        if (question && question->choices().removeDuplicates() > 0)
            spot.at(start).skipped(Tr::tr(
                "Two choices here are the same. In GIFT, write \\ before = ~ or # in an answer."));
        else if (question)
            questions.append(*question);
        else
            noteOtherKind(spot.at(start), giftWords(whole.section('{', 0, 0), false),
                          giftKindOf(whole));
    }
    return questions;
}

} // namespace

std::optional<Expected<QList<QuizQuestion>>> readQuizText(const QString &text, const Spot &spot)
{
    static const QRegularExpression giftAnswers(R"(\{\s*([=~#]|(T|TRUE|F|FALSE)\s*[#}]))");
    constexpr qsizetype mostLines = 100000;
    const bool lettered = isAiken(text);
    if (!lettered && !text.contains(giftAnswers))
        return std::nullopt;
    if (text.count('\n') > mostLines)
        return *objectionToCount(PackKind::Quiz, mostLines);
    const QStringList lines = text.split('\n');
    if (const auto longest = std::ranges::max_element(lines, {}, &QString::size);
        longest->size() > CellTable::longestCell)
        return tooLong(int(longest - lines.begin()) + 1);
    return lettered ? readAiken(text, spot) : readGift(lines, spot);
}

} // namespace parlour
