// H5P content that makes a quiz.
#include "authoring/import/h5p.h"
#include "authoring/import/questions.h"
#include "packs/tr.h"

namespace parlour::h5p {

namespace {

void addAsked(Gathering &gathering, QuizQuestion question, const QJsonValue &entry,
              const Spot &spot)
{
    // Older versions have no "type" between.
    const QJsonValue media =
        entry["media"]["type"].isObject() ? entry["media"]["type"] : entry["media"];
    question.text = plainAt(entry["question"]);
    question.image = fileIn(gathering, media["params"]["file"], MediaKind::Picture, spot);
    question.sound = fileIn(gathering, media["params"]["files"][0], MediaKind::Sound, spot);

    if (media["params"]["sources"].isArray())
        noteOtherKind(spot, question.text, Tr::tr("video"));
    else if (question.text.isEmpty() || (!question.isTrue && question.right.isEmpty()))
        spot.skipped(
            Tr::tr("“%1” lacks its text or its right answer.").arg(question.text.left(60)));
    else
        gathering.pack.questions.append(question);
}

QuizQuestion multipleChoice(const QJsonValue &entry)
{
    QStringList choices;
    QList<int> right;
    for (const QJsonValue answer : entry["answers"].toArray()) {
        if (answer["correct"].toBool())
            right.append(int(choices.size()));
        choices.append(plainAt(answer["text"]));
    }
    QuizQuestion question;
    giveChoices(question, choices, right);
    return question;
}

QuizQuestion firstIsRight(const QJsonValue &entry)
{
    QStringList answers;
    for (const QJsonValue answer : entry["answers"].toArray())
        answers.append(plainAt(answer));
    QuizQuestion question;
    giveAnswers(question, answers.mid(0, 1), answers.mid(1));
    return question;
}

} // namespace

bool holdsQuestions(const QString &library)
{
    return QStringList{"H5P.MultiChoice", "H5P.SingleChoiceSet", "H5P.TrueFalse", "H5P.QuestionSet"}
        .contains(library);
}

void readQuestions(Gathering &gathering, const QString &library, const QJsonValue &content,
                   const Spot &spot)
{
    gathering.pack.kind = PackKind::Quiz;
    if (library == "H5P.MultiChoice") {
        addAsked(gathering, multipleChoice(content), content, spot);
    } else if (library == "H5P.TrueFalse") {
        addAsked(gathering, {.isTrue = content["correct"].toVariant().toString() != "false"},
                 content, spot);
    } else if (library == "H5P.SingleChoiceSet") {
        for (const QJsonValue entry : content["choices"].toArray())
            addAsked(gathering, firstIsRight(entry), entry, spot);
    } else {
        const QJsonArray entries = content["questions"].toArray();
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const QJsonValue entry = entries[index];
            const QString inner = entry["library"].toString().section(' ', 0, 0);
            const QString title = plainAt(entry["metadata"]["title"]);
            if (holdsQuestions(inner))
                readQuestions(gathering, inner, entry["params"], spot);
            else
                noteOtherKind(spot, title.isEmpty() ? Tr::tr("Question %1").arg(index + 1) : title,
                              inner);
        }
    }
}

} // namespace parlour::h5p
