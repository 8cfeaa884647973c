#include "authoring/import/aiken.h"

#include "authoring/import/questions.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

const QRegularExpression &aikenKey()
{
    static const QRegularExpression key(
        R"(^\W{0,3}(?:(?:correct|right|richtige|bonne)\h)?(?:answers?|ans|correct|antwort|lösung|réponse|respuesta(?:\hcorrecta)?)\h*[:=][\h*]*(\(?[A-H]\b(?:\h*,\h*[A-H]\b)*)(?:[.)*].*|\h*)$)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return key;
}

class AikenReader
{
public:
    AikenReader(const Spot &spot, const QHash<int, int> &keyAtEnd)
        : m_spot(spot)
        , m_keyAtEnd(keyAtEnd)
    {}

    void take(const QString &line, int number)
    {
        static const QRegularExpression choice(
            R"(^(\*?) ?\(?([A-Za-z])[.)] (.*?) ?(\*|✓|✔|✅|\(correct\))?$)");
        static const QRegularExpression numbering(
            R"(^(?:#+ )?(?:(?:Q|Question|Frage|Pregunta) ?)?(\d{1,4}) ?[.):] )");
        const QRegularExpressionMatch asChoice = choice.match(line);
        if (const QRegularExpressionMatch key = aikenKey().match(line); key.hasMatch()) {
            m_right.clear();
            for (const QChar letter : key.captured(1).toUpper())
                m_right.append(letter.unicode() - 'A');
            finish();
        } else if (!m_text.isEmpty()
                   && asChoice.captured(2).toUpper() == QChar(char('A' + m_choices.size()))) {
            if (!QString(asChoice.captured(1) + asChoice.captured(4)).isEmpty())
                m_right.append(int(m_choices.size()));
            m_choices.append(asChoice.captured(3));
        } else if (!line.isEmpty()) {
            // What stands a blank line above a question, or above its number, is no part of it.
            if (!m_choices.isEmpty() || number > m_last + 1 || line.contains(numbering))
                finish();
            m_start = m_text.isEmpty() ? number : m_start;
            m_last = number;
            if (const int asked = numbering.match(line).captured(1).toInt();
                m_keyAtEnd.contains(asked))
                m_right = {m_keyAtEnd[asked]};
            m_text.append(QString(line).remove(numbering));
        }
    }

    void finish()
    {
        QuizQuestion question{.text = std::exchange(m_text, {}).join(' ')};
        giveChoices(question, std::exchange(m_choices, {}), std::exchange(m_right, {}));
        if (question.canBeAsked() || !question.right.isEmpty())
            questions.append(question);
        else if (!question.wrong.isEmpty())
            m_spot.at(m_start).skipped(Tr::tr("This question has no right answer."));
        else if (!question.text.isEmpty())
            m_spot.at(m_start).skipped(
                Tr::tr("“%1” has no choices under it.").arg(question.text.left(60)));
    }

    QList<QuizQuestion> questions;

private:
    const Spot &m_spot;
    const QHash<int, int> m_keyAtEnd;
    QStringList m_text;
    QStringList m_choices;
    QList<int> m_right;
    int m_start = 0;
    int m_last = 0;
};

/// Takes out a key that follows all the questions, "1. B  2. C", and gives it by their numbers.
QHash<int, int> takeKeyAtEnd(QStringList &lines)
{
    static const QRegularExpression keyLine(
        R"(^((answer key|answers|key|lösungen|réponses|respuestas):? ?)?(\d{1,4}[.):-]? ?[A-H]\b[,; ]*)*+$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression entry(R"((\d+)\W*([A-H])\b)");
    QHash<int, int> key;
    while (!lines.isEmpty() && lines.last().simplified().contains(keyLine)) {
        for (const QRegularExpressionMatch &one : entry.globalMatch(lines.takeLast().toUpper()))
            key.insert(one.captured(1).toInt(), one.captured(2)[0].unicode() - 'A');
    }
    return key;
}

} // namespace

bool isAiken(const QString &text)
{
    static const QRegularExpression lettered(R"(^[\h*-]*+\(?[Aa][.)]\h.*\s[\s*-]*+\(?[Bb][.)]\h)",
                                             QRegularExpression::MultilineOption);
    // One list that is lettered a), b), c) is no quiz.
    const QString sample = text.left(20000);
    return sample.count(lettered) > (sample.contains(aikenKey()) ? 0 : 1);
}

QList<QuizQuestion> readAiken(const QString &text, const Spot &spot)
{
    static const QRegularExpression inOneLine(R"(^\(?[Aa][.)] )");
    static const QRegularExpression between(R"( (?=\*?\(?[B-Fb-f][.)] ))");
    static const QRegularExpression bullet(R"(^- (?=\(?[A-Fa-f][.)] ))");
    QStringList lines = QString(text).remove("**").split('\n');
    AikenReader reader(spot, takeKeyAtEnd(lines));
    for (int number = 0; number < lines.size(); ++number) {
        const QString line = lines[number].simplified().remove(bullet);
        const QStringList parts = line.split(between);
        for (const QString &part :
             line.contains(inOneLine) && parts.size() > 2 ? parts : QStringList{line})
            reader.take(part, number + 1);
    }
    reader.finish();
    return reader.questions;
}

} // namespace parlour
