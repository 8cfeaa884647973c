// A pack as the readers build it, whose media are still files in the source.
#pragma once

#include "authoring/import/choices.h"
#include "authoring/import/report.h"
#include "authoring/source.h"
#include "packs/pack.h"

#include <QSet>

namespace parlour {

enum class FileKind { Picture, Sound, Sheet, Workbook, Script, Other };

/// By its extension. Formats that cannot be read, such as TIFF, count too, so that they get a
/// proper message.
FileKind fileKindOf(const QString &path);

class Gathering
{
public:
    /// `extra` is a further folder to look for media in, or null.
    Gathering(SourcePointer source, SourcePointer extra, Report &report,
              const ImportChoices &choices = {});

    const Source &source() const { return *m_source; }
    Spot spot(const QString &file) const { return {m_report, file}; }

    /// A file's text. Notes any encoding but Unicode.
    Expected<QString> readText(const QString &file);
    Expected<QString> textOf(const QByteArray &bytes, const Spot &from);

    /// A key for the file that a reference means, to put into the pack as a media path. If there is
    /// no such file, the key is empty and the report says why.
    QString refer(const QString &reference, MediaKind kind, const Spot &from);

    /// The same for a file named after something, as "marie_curie.jpg" is. Notes nothing.
    QString namedAfter(const QString &name, MediaKind kind);
    bool hasPictureOf(const QString &name) const;

    /// The key for a file of the source.
    QString keyFor(const QString &file);

    Expected<QByteArray> read(const QString &key) const;
    static QString fileOf(const QString &key) { return key.mid(1); }

    /// For a file that has turned out to be of no use.
    void forgetGuessesAbout(const QString &file)
    {
        m_report.removeIf([&](const Note &note) {
            return note.file == file && note.kind == Note::Kind::Guessed;
        });
    }

    void markUsed(const QString &file) { m_used.insert(file); }
    bool isUsed(const QString &file) const { return m_used.contains(file); }

    Pack pack;
    /// It starts as the user's choices, and the readers fill in the rest.
    ImportGuess guess;
    bool lostMedia = false;
    /// The keys of pictures that are all that their cards have.
    QSet<QString> essential;

private:
    QString lookUp(const std::function<QString(const Source &)> &find);

    SourcePointer m_source;
    SourcePointer m_extra;
    Report &m_report;
    QString m_encoding;
    QSet<QString> m_used;
};

} // namespace parlour
