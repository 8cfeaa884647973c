#include "ui/tour/quiztour.h"

namespace parlour {

QuizQuestion questionOnShow(Driver &driver, const QString &packId)
{
    driver.await("Pass");
    const PackPointer pack = needed(driver.stage().services.packs.current(packId).wait());
    const QStringList texts = driver.texts();
    for (const QuizQuestion &question : pack->questions) {
        if (texts.contains(question.text))
            return question;
    }
    throw DriverFailure("No question is on show.");
}

void answerQuestion(Driver &driver, const QuizQuestion &question, bool rightly)
{
    const QuestionKind kind = question.kind();
    if (!rightly) {
        driver.press("Pass");
    } else if (kind == QuestionKind::TrueFalse) {
        driver.press(*question.isTrue ? QString("True") : QString("False"));
    } else if (kind == QuestionKind::Typed || kind == QuestionKind::Number) {
        fillIn(driver, "Type *",
               question.number ? QString::number(*question.number) : question.right.first());
    } else {
        for (const QString &choice : question.right + question.order)
            driver.press(choice);
    }
    if (rightly && kind != QuestionKind::Choice && kind != QuestionKind::TrueFalse)
        driver.press("Send");
    driver.waitUntil([&] { return driver.has("Next") || driver.has("Finish"); }, "the reveal");
}

namespace {

void tourPractice(Driver &driver, const Look &look)
{
    driver.press("Practise");
    driver.press("Animals");
    driver.press("Options");
    driver.press("The other side");
    look("options");
    driver.press("Done");
    look("practice-lobby");
    driver.press("Flip cards");
    driver.press("Next card");
    driver.press("Turn the card");
    look("flip");
    driver.press("Back");
    driver.press("Play");
    driver.await("Picture 4");
    look("pictures");
    driver.press("Picture 2");
    driver.await("Next");
    look("pictures-reveal");
}

void tourQuiz(Driver &driver, const Look &look)
{
    driver.press("Quiz*");
    driver.press("My first quiz");
    look("lobby");
    driver.press("Play");
    for (int round = 1; round <= 10; ++round) {
        const QuizQuestion question = questionOnShow(driver, "first-quiz");
        driver.pass(Millis(2000 + round % 3 * 1700));
        if (round == 3)
            look("play");
        answerQuestion(driver, question, round != 5);
        if (round == 3)
            look("reveal");
        driver.press(round < 10 ? QString("Next") : QString("Finish"));
    }
    driver.await("Play again");
    look("end");
    goHome(driver);
    driver.press("Quiz*");
    tourPractice(driver, look);
}

const bool touredQuiz = addTour("quiz", tourQuiz);

} // namespace

} // namespace parlour
