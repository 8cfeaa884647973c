#include "games/chin/answers.h"

namespace parlour::chin {

Verdict judgeGuess(const QString &guess, const Face &face, const QList<Face> &pack,
                   const QString &language)
{
    QStringList others;
    for (const Face &other : pack) {
        if (other.name != face.name)
            others += other.names();
    }
    return typed::judge(guess, face.names(), others, language);
}

} // namespace parlour::chin
