#include "net/host/wordlists.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace parlour::host {

namespace {

QByteArray wordFile(const QString &name)
{
    QFile file(":/host/words/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The word lists were not linked into this program.");
    return file.readAll();
}

WordLists readLists()
{
    WordLists lists;
    for (const QString &language : QStringList{"en", "de", "fr", "es"}) {
        for (const QJsonValue entry : QJsonDocument::fromJson(wordFile(language + ".json")).array())
            lists.rude.insert(entry.toString().toCaseFolded());
    }
    for (const QString &line : wordFileLines("spared.txt")) {
        if (line[0].isUpper())
            lists.names.insert(line.toCaseFolded());
        else
            lists.rude.remove(line);
    }
    return lists;
}

} // namespace

const WordLists &WordLists::all()
{
    static const WordLists lists = readLists();
    return lists;
}

QStringList wordFileLines(const QString &name)
{
    QStringList lines = QString::fromUtf8(wordFile(name)).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith('#'); });
    return lines;
}

} // namespace parlour::host
