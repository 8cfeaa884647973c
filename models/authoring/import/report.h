// All that an import skipped or guessed, by file and line.
#pragma once

#include <QList>
#include <QString>

namespace parlour {

struct Note
{
    enum class Kind { Skipped, Guessed };
    /// For those that the Studio has a better way to show.
    enum class Topic { Other, Header, MissingName };

    Kind kind = Kind::Skipped;
    QString file;
    /// From 1, or 0 if it is about the whole file.
    int line = 0;
    QString message;
    Topic topic = Topic::Other;

    /// "cards.csv:3", or empty.
    QString where() const { return line > 0 ? file + ':' + QString::number(line) : file; }
};

using Report = QList<Note>;

/// A guess that the user has seen and let stand is no news. `seen` is how the report begins.
inline void dropGuessesSeen(Report &report, const Report &seen)
{
    qsizetype at = 0;
    report.removeIf([&](const Note &note) {
        const bool same = at < seen.size() && seen[at].message == note.message;
        at += same ? 1 : 0;
        return same && note.kind == Note::Kind::Guessed;
    });
}

/// A place in a file, which notes can be made about.
struct Spot
{
    Report &report;
    QString file;
    int line = 0;

    Spot at(int otherLine) const { return {report, file, otherLine}; }
    void skipped(const QString &message) const
    {
        report.append({Note::Kind::Skipped, file, line, message});
    }
    void guessed(const QString &message, Note::Topic topic = Note::Topic::Other) const
    {
        report.append({Note::Kind::Guessed, file, line, message, topic});
    }
};

} // namespace parlour
