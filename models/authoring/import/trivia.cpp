#include "authoring/import/trivia.h"

#include "authoring/import/questions.h"
#include "authoring/import/text.h"
#include "authoring/packfile.h"
#include "packs/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace parlour {

namespace {

/// Its texts are HTML, unless they were asked for in Base64 or as in a URL.
QString triviaText(const QJsonValue &entry, const QJsonValue &value)
{
    const QString text = value.toVariant().toString();
    const QString question = entry["question"].toString();
    if (entry["type"] == "bXVsdGlwbGU=" || entry["type"] == "Ym9vbGVhbg==")
        return QString::fromUtf8(QByteArray::fromBase64(text.toLatin1())).simplified();
    if (question.contains("%20") && !question.contains(' '))
        return QUrl::fromPercentEncoding(text.toUtf8()).simplified();
    return plainFromHtml(QString(text).replace('<', "&lt;"));
}

} // namespace

bool isTrivia(const QString &text)
{
    static const QRegularExpression start(R"(^\s*[{\[])");
    return text.contains(start) && text.contains("\"correct_answer\"");
}

Expected<QList<QuizQuestion>> readTrivia(const QString &text, const Spot &spot)
{
    const bool bare = QStringView(text).trimmed().startsWith('[');
    const Expected<QJsonObject> whole =
        json::parse((bare ? "{\"results\":" + text + '}' : text).toUtf8());
    if (!whole)
        return whole.error();
    const QJsonArray entries = whole->value("results").toArray();
    if (const auto tooMany = objectionToCount(PackKind::Quiz, entries.size()))
        return *tooMany;

    QList<QuizQuestion> questions;
    for (qsizetype number = 0; number < entries.size(); ++number) {
        const QJsonValue entry = entries[number];
        QStringList wrong;
        for (const QJsonValue answer : entry["incorrect_answers"].toArray())
            wrong.append(triviaText(entry, answer));
        QuizQuestion question{.text = triviaText(entry, entry["question"])};
        giveAnswers(question, {triviaText(entry, entry["correct_answer"])}, wrong);
        if (!question.text.isEmpty() && (question.isTrue || !question.right.isEmpty()))
            questions.append(question);
        else
            spot.skipped(Tr::tr("Question %1 lacks its text or its right answer.").arg(number + 1));
    }
    return questions;
}

} // namespace parlour
