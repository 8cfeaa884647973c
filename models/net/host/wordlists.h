// The rude words of English, German, French and Spanish, less those in resources/words/spared.txt.
#pragma once

#include <QSet>
#include <QString>

namespace parlour::host {

struct WordLists
{
    static const WordLists &all();

    /// Words and phrases, with their case folded.
    QSet<QString> rude;
    /// Of those, the ones that are names too.
    QSet<QString> names;
};

/// The lines of a file in resources/words, but for its comments.
QStringList wordFileLines(const QString &name);

} // namespace parlour::host
