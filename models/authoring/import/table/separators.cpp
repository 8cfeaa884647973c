#include "authoring/import/table/separators.h"

#include "authoring/import/headerrow.h"
#include "authoring/import/headings.h"
#include "authoring/import/table/csv.h"

namespace parlour {

namespace {

constexpr qsizetype lettersSampled = 20000;

Separator separatorOf(const QString &name, QChar delimiter, const QString &plain,
                      const QString &doubtful = "(?!)")
{
    const auto options = QRegularExpression::UseUnicodePropertiesOption;
    return {name, delimiter, QRegularExpression(plain, options),
            QRegularExpression(doubtful, options)};
}

/// Of two that fit a text equally, the earlier is taken.
const QList<Separator> &separators()
{
    static const QList<Separator> all{
        separatorOf("tab", '\t', R"(\S *\t)"),
        separatorOf("semicolon", ';', R"(;(?! )| ;)", ";"),
        separatorOf("pipe", '|', R"(\|)"),
        separatorOf("comma", ',', R"((?<!\d),(?! )|,(?![ \d])| ,)", ","),
        separatorOf("arrow", {}, R"(<?[-=]{1,3}>|[→↔⇒➔➜])"),
        separatorOf("equals", {}, R"( = )", "="),
        separatorOf(
            "dash", {},
            R"(\s[-–—]{1,9}\s|(?=\s?[-–—])(?!.{0,200}\s[-–—]\s)(?:\s[-–—](?=\D)|[-–—]\s|—|-{2,9}))",
            "[-–]"),
        separatorOf("dots", {}, R"(\s?[.…]{4,200}+(?=\s*\w))"),
        separatorOf("colon", {}, R"(:\s|：)", R"(:(?![\d/]))"),
        separatorOf("question", {}, R"((?<=\?)\s(?=\s*\S))"),
        separatorOf("spaces", {}, "(?!)", R"(\s\s)"),
        separatorOf("brackets", {}, "(?!)", R"(\s\((?=[^()]*+\)$))"),
        separatorOf("slash", {}, "(?!)", "/"),
        separatorOf("space", {}, "(?!)", R"(\s)")};
    return all;
}

QStringList linesOf(const QString &text)
{
    QStringList lines = text.split('\n');
    for (QString &line : lines)
        line = line.endsWith('\t') ? line : line.trimmed();
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

/// The delimiter under which a row is surely a header, or nothing.
QString separatorOfHeader(const QString &sample)
{
    std::pair<qsizetype, QString> best;
    for (const Separator &separator : separators()) {
        if (separator.delimiter.isNull())
            continue;
        // An unclosed quote must come to light, and not make another delimiter look better.
        Expected<CellTable> table = splitCsv(sample, {separator.delimiter});
        if (!table)
            table = splitCsv(sample, {separator.delimiter, false});
        const qsizetype known = table ? findHeader(table->rows).known : 0;
        if (known > 1 && known > best.first)
            best = {known, separator.name};
    }
    return best.second;
}

/// 0 unless it parts enough of the lines.
qsizetype fitOf(const Separator &separator, const QStringList &lines)
{
    qsizetype plain = 0;
    qsizetype doubtful = 0;
    for (const QString &line : lines) {
        if (line.contains(separator.plain))
            ++plain;
        else if (const qsizetype count = line.count(separator.doubtful))
            doubtful += count == 1 || separator.name != "dash" ? 1 : 0;
    }

    // Tabs are never punctuation, and a definition may run over several lines.
    if (separator.delimiter == '\t')
        return plain * 6 >= lines.size() ? 4 * plain : 0;
    // Many a word has a hyphen or a slash.
    if (separator.delimiter.isNull() && plain == 0)
        return doubtful * 10 >= lines.size() * 9 && doubtful > 1 ? doubtful : 0;
    const bool enough =
        (plain + doubtful) * 2 > lines.size() || (plain > 1 && plain * 3 >= lines.size());
    return enough ? 2 * plain + doubtful : 0;
}

/// The colon does in "Force: F = ma", but not in "12:30 - half past twelve".
bool comesFirst(const Separator &one, const Separator &other, const QString &line)
{
    static const QRegularExpression word(R"(\p{L}{2})");
    const qsizetype at = one.plain.match(line).capturedStart();
    return at > 0 && at < other.findIn(line).capturedStart() && line.first(at).contains(word);
}

/// Quizlet lets its users choose their own, such as ##.
QString runOfSignsIn(const QStringList &lines)
{
    static const QRegularExpression run(R"(([#$%&+/:<=>@^|~])\1+)");
    const QString found = run.match(lines.value(lines.size() / 2)).captured();
    const auto hasIt = [&](const QString &line) { return line.contains(found); };
    return std::ranges::count_if(lines, hasIt) * 2 > lines.size() ? found : QString();
}

bool isInPairsOfLines(const QString &sample)
{
    static const QRegularExpression gap(R"(\n\s*\n)");
    static const QRegularExpression answered("^\\W*" + answerLabel().pattern().mid(1),
                                             QRegularExpression::MultilineOption);
    const QStringList blocks = sample.trimmed().split(gap);
    const auto isPair = [](const QString &block) { return block.count('\n') == 1; };
    return sample.count(answered) * 3 > linesOf(sample).size()
        || (blocks.size() > 2 && std::ranges::count_if(blocks, isPair) >= blocks.size() - 1);
}

} // namespace

QRegularExpressionMatch Separator::findIn(const QString &line) const
{
    const QRegularExpressionMatch found = plain.match(line, 1);
    return found.hasMatch() ? found : doubtful.match(line, 1);
}

const QRegularExpression &answerLabel()
{
    static const QRegularExpression label(
        R"(^(A|Answer|Antwort|R|Réponse|Respuesta|Definition|Meaning|Back)\d* ?:\s+)");
    return label;
}

bool partsPlainly(const QString &separator, const QString &text)
{
    const QRegularExpression plain = separatorCalled(separator).plain;
    const QStringList lines = linesOf(text.left(lettersSampled));
    return lines.filter(plain).size() * 3 > lines.size() * 2;
}

QStringList separatorNames()
{
    QStringList names;
    for (const Separator &separator : separators())
        names.append(separator.name);
    return names << "line"
                 << "none";
}

Separator separatorCalled(const QString &name)
{
    for (const Separator &separator : separators()) {
        if (separator.name == name
            || (!separator.delimiter.isNull() && separator.delimiter == name))
            return separator;
    }
    if (name == "none" || name == "line")
        return separatorOf(name, {}, "(?!)");
    return separatorOf(name, {}, QRegularExpression::escape(name));
}

QString guessSeparator(const QString &text, bool fromSpreadsheet)
{
    static const QRegularExpression quoted(
        R"((?<![^\n,;|]) ?"[^"\t]*+(""[^"\t]*+)*+"(?![^\n,;|]))");
    static const QRegularExpression bullet(R"(^\h*[-–*•]\h+)", QRegularExpression::MultilineOption);
    static const QRegularExpression sign(R"([^\w ])");
    const QString sample = text.left(lettersSampled);
    if (QString named = separatorOfHeader(sample); !named.isEmpty())
        return named;

    const QStringList lines = linesOf(QString(sample).replace(quoted, "x").remove(bullet));
    // Under such a header, "Curie, Marie" is one name.
    const bool oneColumn =
        headingOf(lines.value(0)).role.column == Column::Name && !lines.value(0).contains(sign);
    std::pair<qsizetype, QString> best{0, "none"};
    for (const Separator &separator : separators()) {
        const bool delimits = !separator.delimiter.isNull();
        if ((fromSpreadsheet && !delimits && best.first > 0) || separator.name == "space")
            break;
        const qsizetype fit = fitOf(separator, lines);
        const bool wins =
            fit > best.first
            || (fit == best.first && fit > 0 && separator.name == "colon"
                && comesFirst(separator, separatorCalled(best.second), lines[lines.size() / 2]));
        if (wins && !(oneColumn && fit < lines.size()))
            best = {fit, separator.name};
    }

    if (fromSpreadsheet)
        return best.second;
    if (QString run = runOfSignsIn(lines); !run.isEmpty() && best.second != "tab")
        return run;
    const bool partsAll = best.first * 2 >= lines.size() * 3;
    return isInPairsOfLines(sample) && (!partsAll || best.second == "colon") ? QString("line")
                                                                             : best.second;
}

} // namespace parlour
