// Questions to answer with a pen, and their key on a page of its own.
#include "authoring/import/questions.h"
#include "authoring/print/pages.h"
#include "games/rng.h"
#include "packs/tr.h"

#include <numeric>

namespace parlour {

namespace {

constexpr double numberWidth = 110;
constexpr double questionPicture = 340;

struct PaperQuestion
{
    QString text;
    QString image;
    /// With none, it has a line to write on.
    QStringList choices;
    QString key;
};

QString letterOf(qsizetype place)
{
    return QChar(char('A' + place));
}

PaperQuestion onPaper(const QuizQuestion &question, Rng &rng)
{
    PaperQuestion printed{question.text, question.image, {}, answerInWords(question)};
    const QuestionKind kind = question.kind();
    if (kind == QuestionKind::TrueFalse)
        printed.choices = QStringList{Tr::tr("True"), Tr::tr("False")};
    else if (kind != QuestionKind::Typed)
        printed.choices = question.order + question.choices();
    if (kind != QuestionKind::TrueFalse && question.rightAt.isEmpty())
        rng.shuffle(printed.choices);
    if (kind == QuestionKind::Order && printed.choices == question.order)
        std::ranges::rotate(printed.choices, printed.choices.begin() + 1);

    if (kind == QuestionKind::Order)
        printed.text += ' ' + Tr::tr("(Number them in order.)");
    if (kind == QuestionKind::Several)
        printed.text += ' ' + Tr::tr("(Tick all that are right.)");
    if (kind == QuestionKind::Choice || kind == QuestionKind::Several) {
        QStringList right;
        for (qsizetype place = 0; place < printed.choices.size(); ++place) {
            if (question.right.contains(printed.choices[place]))
                right.append(letterOf(place) + ": " + printed.choices[place]);
        }
        printed.key = right.join(" · ");
    }
    if (question.tolerance.value_or(0) > 0)
        printed.key += " ± " + answerInWords({.number = question.tolerance});
    if (!question.sound.isEmpty())
        printed.text += ' ' + Tr::tr("(Listen.)");
    return printed;
}

/// The same each time that a pack is printed, so that one key serves for every copy.
QList<PaperQuestion> paperQuestions(const Pack &pack)
{
    Rng rng(pack.id, "paper");
    QList<PaperQuestion> questions;
    for (const Card &card : pack.cards) {
        const QString answer = card.match.value_or(card.side).name;
        if (!card.side.image.isEmpty())
            questions.append({{}, card.side.image, {}, answer});
        else if (answer != card.side.name)
            questions.append({card.side.name, {}, {}, answer});
    }
    for (const Face &face : pack.faces)
        questions.append({{}, face.image, {}, face.name});
    rng.shuffle(questions);
    for (const QuizQuestion &question : pack.questions) {
        if (question.canBeAsked())
            questions.append(onPaper(question, rng));
    }
    return questions;
}

void printQuestion(Pages &pages, const PaperQuestion &question, qsizetype number)
{
    constexpr double tickBox = 70;
    const bool pictured = pages.pack().media.contains(question.image);
    const double left = pages.body().left() + numberWidth + (pictured ? questionPicture + 40 : 0);
    const double width = pages.body().right() - left;
    // A short one has its line beside it.
    const bool beside = question.choices.isEmpty() && question.text.size() <= 30 && !pictured;

    QList<double> heights{pages.heightOf(question.text, beside ? width / 2 : width, 12, true) + 10};
    for (qsizetype place = 0; place < question.choices.size(); ++place)
        heights.append(
            pages.heightOf(letterOf(place) + "  " + question.choices[place], width - tickBox, 12)
            + 8);
    const double written = std::accumulate(heights.begin(), heights.end(),
                                           question.choices.isEmpty() && !beside ? 90.0 : 0.0);
    const QRectF box = pages.take(std::max(written, pictured ? questionPicture : 0) + 45);

    pages.write(box, QString::number(number) + '.', 12, true);
    if (pictured)
        pages.draw({box.left() + numberWidth, box.top(), questionPicture, questionPicture},
                   question.image);
    pages.write({left, box.top(), beside ? width / 2 : width, heights.first()}, question.text, 12,
                true);
    double top = box.top() + heights.first();
    for (qsizetype place = 0; place < question.choices.size(); top += heights[++place]) {
        pages.write({left + tickBox, top, width - tickBox, heights[place + 1]},
                    letterOf(place) + "  " + question.choices[place], 12);
        pages.painter().setPen(QPen(Qt::black, 3));
        pages.painter().drawRoundedRect(QRectF(left, top + 6, 44, 44), 8, 8);
    }
    if (question.choices.isEmpty())
        pages.rule({beside ? left + width / 2 : left, box.bottom() - 50},
                   {box.right(), box.bottom() - 50});
}

} // namespace

Expected<Done> printQuiz(Pages &pages)
{
    const QList<PaperQuestion> questions = paperQuestions(pages.pack());
    if (questions.isEmpty())
        return Error{Tr::tr("These cards have only one side, so there is nothing to ask.")};

    pages.head(pages.pack().title, '\n' + Tr::tr("Name") + ": " + QString(50, '_'));
    for (qsizetype at = 0; at < questions.size() && pages.goOn(at, questions.size()); ++at)
        printQuestion(pages, questions[at], at + 1);

    pages.head(Tr::tr("Answers: %1").arg(pages.pack().title), pages.pack().credit);
    for (qsizetype at = 0; at < questions.size(); ++at) {
        const QRectF row = pages.take(
            pages.heightOf(questions[at].key, pages.body().width() - numberWidth, 11) + 4);
        pages.write(row, QString::number(at + 1) + '.', 11, true);
        pages.write(row.adjusted(numberWidth, 0, 0, 0), questions[at].key, 11);
    }
    return Done();
}

} // namespace parlour
