#include "authoring/import/table/anki.h"

#include "authoring/import/table/csv.h"
#include "authoring/import/text.h"
#include "packs/tr.h"

namespace parlour {

namespace {

struct AnkiNote
{
    QStringList fields;
    /// Of the front, and of the back.
    std::array<QString, 2> pictures;
    QString sound;
};

AnkiNote noteFrom(QStringList fields, bool html)
{
    static const QRegularExpression picture(
        R"re(<img\b[^<>]*?\bsrc=(?|"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+)))re");
    static const QRegularExpression sound(R"(\[sound:([^\[\]]*)\])");
    static const QRegularExpression cloze(R"(\{\{c\d+::([^{}]*?)(::[^{}]*)?\}\})");

    AnkiNote note;
    for (qsizetype at = 0; at < fields.size(); ++at) {
        QString &first = note.pictures[at == 0 ? 0 : 1];
        if (html && first.isEmpty())
            first = plainFromHtml(picture.match(fields[at]).captured(1));
        if (note.sound.isEmpty())
            note.sound = sound.match(fields[at]).captured(1);
        fields[at].remove(sound);
    }

    QStringList gaps;
    for (const QRegularExpressionMatch &gap : cloze.globalMatch(fields.value(0)))
        gaps.append(gap.captured(1));
    if (!gaps.isEmpty()) {
        fields[0].replace(cloze, "___");
        fields.insert(1, gaps.join(", "));
    }
    for (const QString &field : std::as_const(fields))
        note.fields.append(html ? plainFromHtml(field) : field);
    return note;
}

} // namespace

std::optional<AnkiExport> AnkiExport::takeFrom(QString &text, bool fromSpreadsheet)
{
    static const QRegularExpression line(
        R"(\G\n*"?#(separator|html|columns|deck|notetype|tags|if matches|(?:guid|notetype|deck|tags) column):(.*))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markup(
        R"(\t.*(<br ?/?>|&nbsp;|<img src=|\[sound:|\w</(b|i|u|div|span|font)>)|^.*(\{\{c\d+::|\[sound:|<img src=|\w</(b|i|u|div|span|font)>).*\t)",
        QRegularExpression::MultilineOption);

    AnkiExport anki;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : line.globalMatch(text.left(20000))) {
        anki.m_settings.insert(match.captured(1).toLower(), match.captured(2));
        end = match.capturedEnd();
    }
    if (end == 0 && (fromSpreadsheet || !text.left(20000).contains(markup)))
        return std::nullopt;
    text.replace(0, end, QString(text.first(end).count('\n'), '\n'));
    return anki;
}

QString AnkiExport::setting(const QString &key) const
{
    static const QRegularExpression padding(R"([\s",;|].*)");
    return m_settings[key].trimmed().remove(padding).toLower();
}

QString AnkiExport::separator() const
{
    const QString named = setting("separator");
    return named.isEmpty() ? m_settings["separator"].left(1) : named;
}

QStringList AnkiExport::fieldsOf(const QStringList &cells) const
{
    QList<int> others;
    for (const QString &what : QStringList{"guid", "notetype", "deck", "tags"})
        others.append(setting(what + " column").toInt());
    QStringList fields;
    for (int at = 0; at < cells.size(); ++at) {
        if (!others.contains(at + 1))
            fields.append(cells[at]);
    }
    return fields;
}

Expected<CellTable> AnkiExport::read(const QString &text, const Separator &separator,
                                     const Spot &spot) const
{
    static const QHash<QString, QChar> others{{"colon", ':'}, {"space", ' '}};
    const QChar delimiter = separator.delimiter.isNull()
                              ? others.value(separator.name, separator.name[0])
                              : separator.delimiter;
    const Expected<CellTable> raw = splitCsv(text, {delimiter});
    if (!raw)
        return raw;

    QList<AnkiNote> notes;
    qsizetype width = 0;
    for (const TableRow &row : raw->rows) {
        notes.append(noteFrom(fieldsOf(row.cells), setting("html") != "false"));
        width = std::max(width, notes.last().fields.size());
    }

    CellTable table;
    table.headers = m_settings.contains("columns")
                      ? fieldsOf(m_settings["columns"].split(delimiter)).mid(0, width)
                      : QStringList();
    for (qsizetype at = 0; at < notes.size(); ++at) {
        AnkiNote &note = notes[at];
        note.fields.resize(width);
        const QStringList media{note.pictures[0], note.pictures[1], note.sound};
        for (int which = 0; which < media.size(); ++which) {
            if (!media[which].isEmpty())
                table.roles[int(width) + which] = {
                    std::array{Column::Image, Column::MatchImage, Column::Sound}[size_t(which)]};
        }
        const qsizetype before = table.rows.size();
        if (const Expected<Done> added = table.add(raw->rows[at].line, note.fields + media); !added)
            return added.error();
        if (table.rows.size() == before)
            spot.at(raw->rows[at].line).skipped(Tr::tr("This row has no name and no picture."));
    }
    return table;
}

} // namespace parlour
