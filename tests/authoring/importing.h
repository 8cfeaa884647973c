// A folder to put files in, and to import them from.
#pragma once

#include "authoring/import/importer.h"
#include "authoring/source.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/workbooks.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>

namespace parlour::test {

/// A picture of one colour.
inline QByteArray pictureOf(QColor colour, const char *format = "png", QSize size = {8, 8})
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// A tenth of a second of a square wave, in a format of libsndfile's.
QByteArray soundOf(int format, int rate = 44100, int channels = 1, double seconds = 0.1);

/// The names go in as they are, however wicked.
void writeZip(const QString &path, const Files &files, const QStringList &links = {});

class Importing
{
public:
    /// The files go into a folder called our_things.
    explicit Importing(const Files &files = {})
    {
        for (const auto &[name, bytes] : files)
            writeFile(path(name), bytes);
    }

    QString path(const QString &name = {}) const { return scratch.filePath("our_things/" + name); }

    /// Imports one of the files, or else the whole folder.
    Expected<Pack> run(const QString &name = {}, ImportRequest request = {})
    {
        report.clear();
        request.paths = QStringList{path(name)};
        request.target = scratch.filePath("made");
        const Expected<Imported> imported = importPack(request, report);
        return imported ? Expected(imported->pack) : imported.error();
    }

    /// A line for each: "FILE:LINE message".
    QString notes() const
    {
        QString text;
        for (const Note &note : report)
            text += note.where() + ' ' + note.message + '\n';
        return text;
    }

    QByteArray media(const QString &mediaPath) const
    {
        return readFile(scratch.filePath("made/" + mediaPath));
    }
    QImage picture(const QString &mediaPath) const { return QImage::fromData(media(mediaPath)); }

    QTemporaryDir scratch;
    Report report;
};

/// "NAME" or "NAME=MATCH" for each card, with * after a side that has a picture.
inline QStringList cardsOf(const Pack &pack)
{
    const auto sideOf = [](const CardSide &side) {
        return side.image.isEmpty() ? side.name : side.name + '*';
    };
    QStringList cards;
    for (const Card &card : pack.cards)
        cards.append(sideOf(card.side) + (card.match ? '=' + sideOf(*card.match) : QString()));
    return cards;
}

/// Such as "Which? +Right -Wrong", with the choices in the order in which they are stored.
inline QStringList questionsOf(const Pack &pack)
{
    QStringList all;
    for (const QuizQuestion &question : pack.questions) {
        QStringList parts{question.text};
        for (const QString &choice : question.choices())
            parts.append((question.right.contains(choice) ? '+' : '-') + choice);
        if (question.isTrue)
            parts.append(*question.isTrue ? QString("true") : QString("false"));
        if (question.number)
            parts.append(
                QString("%1~%2").arg(*question.number).arg(question.tolerance.value_or(0)));
        if (question.seconds)
            parts.append(QString::number(*question.seconds) + 's');
        all.append(parts.join(' '));
    }
    return all;
}

/// Its cards, questions or names, with | between.
inline QString itemsOf(const Pack &pack)
{
    QStringList items = cardsOf(pack) + questionsOf(pack);
    for (const Face &face : pack.faces)
        items.append(face.name);
    return items.join('|');
}

} // namespace parlour::test
