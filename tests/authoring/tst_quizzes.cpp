#include "authoring/checker.h"
#include "authoring/importing.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class QuizFilesTest : public QObject
{
    Q_OBJECT

    /// Such as "Which? +Right -Wrong", with the choices in the order in which they are stored.
    static QString describe(const QuizQuestion &question)
    {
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
        return parts.join(' ');
    }

private slots:
    void questionsComeWithTheirRightAnswers_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("questions");
        QTest::addColumn<QString>("note");
        const auto add = [](const char *name, const QString &file, const QString &text,
                            const QString &questions, const QString &note = {}) {
            QTest::newRow(name) << file << text << questions << note;
        };

        add("right and wrong columns", "q.csv",
            "Question,Right answer,Wrong answer 1,Wrong answer "
            "2\nRed?,Mars,Venus,\nCapital?,Oslo,,",
            "Red? +Mars -Venus|Capital? +Oslo");
        add("a key that counts", "q.csv",
            "Question,Answer 1,Answer 2,Answer 3,Time limit,Correct "
            "answer\nEven?,3,1,8,30,3\nPets?,Cat,Orca,Dog,,\"1,3\"",
            "Even? +8 -3 -1 30s|Pets? +Cat +Dog -Orca");
        add("a key that names", "q.csv",
            "Question,A,B,C,Correct\n1+1?,2,3,1,2\n3+4?,6,7,8,7\n4+4?,8,9,7,8",
            "1+1? +2 -3 -1|3+4? +7 -6 -8|4+4? +8 -9 -7");
        add("a key in letters", "q.csv",
            "Question,A,B,C,Correct\nPets?,Cat,Dog,All of the above,C\nIce is hot,True,False,,B",
            "Pets? -Cat -Dog +All of the above|Ice is hot false");
        add("numbered choices out of order", "q.csv",
            "Correct,Answer 3 - max 75,Answer 2 - max 90,Answer 1,Question\n1,Cod,Owl,Bat,Milk?",
            "Milk? +Bat -Owl -Cod");
        add("lettered choices out of order", "q.csv",
            "B,A,Question,C,Correct\nOwl,Bat,Milk?,Cod,A\nOwl,Bat,Fins?,Cod,Ｃ",
            "Milk? +Bat -Owl -Cod|Fins? +Cod -Bat -Owl");
        add("choices with no numbers", "q.csv",
            "Question,Choice,Choice,Choice,Correct\nBeak?,Bat,Owl,Cod,2", "Beak? +Owl -Bat -Cod");
        add("a key that fits nothing", "q.csv",
            "Question,A,B,Correct\nRed?,Mars,Venus,Mars\nBlue?,Mars,Venus,Earth",
            "Red? +Mars -Venus", "q.csv:3 The right answer “Earth” is none");
        add("Aiken", "q.txt", "Red?\nA. Venus\nB) Mars\nANSWER: B\n\nBlue?\nA. Earth\nB. Mars\n",
            "Red? +Mars -Venus", "q.txt:6 This question has no right answer.");
        add("GIFT", "q.txt",
            "// Space\n::One:: Red? {~Venus =Mars#Yes}\n\nIce is cold.{T}\n\n1 \\= ? "
            "{#1:0.5}\n\nWrite an essay. {}",
            "Red? +Mars -Venus|Ice is cold. true|1 = ? 1~0.5", "q.txt:8 This is not a kind");
    }

    void questionsComeWithTheirRightAnswers()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, note);
        Importing importing({{file, text.toUtf8()}});
        const Pack pack = must(importing.run(file));
        QStringList questions;
        for (const QuizQuestion &question : pack.questions)
            questions.append(describe(question));
        QCOMPARE(pack.kind, PackKind::Quiz);
        QTEST(questions.join('|'), "questions");
        VERIFY_CONTAINS(importing.notes(), note);
    }

    void theCheckerFindsWhatCannotBeAsked_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("finding");
        const auto add = [](const char *name, const QString &question, const QString &finding) {
            QTest::newRow(name) << question << finding;
        };
        add("sound", "'right': ['a'], 'wrong': ['A']", "");
        add("no answer", "'wrong': ['a', 'b']",
            "questions[0].right This question has no right answer.");
        add("twins", "'right': ['a b'], 'wrong': [' a  b']",
            "questions[0].right Two choices are the same: “a b”.");
        add("seven", "'right': ['a'], 'wrong': ['b', 'c', 'd', 'e', 'f', 'g']",
            "questions[0].right A question can have up to 6 choices.");
        add("long", "'right': ['" + QString(91, 'a') + "'], 'wrong': ['b']",
            "questions[0].right This will not fit on a phone. Keep it to 90 letters.");
        add("two kinds", "'isTrue': true, 'number': 1",
            "questions[0] This question has answers of two kinds.");
        add("no number", "'nearest': true",
            "questions[0].number This question has no right answer.");
        add("no order", "'order': ['a']",
            "questions[0].order It takes at least two to make an order.");
    }

    void theCheckerFindsWhatCannotBeAsked()
    {
        QFETCH(QString, question);
        Pack pack = exampleQuiz();
        pack.questions = {
            must(json::read<QuizQuestion>(object("{'text': 'Which?', " + question + '}')))};
        QStringList lines;
        for (const Finding &finding : checkWithoutMedia(pack, quickExploration))
            lines.append(finding.place + ' ' + finding.message);
        QTEST(lines.join('\n'), "finding");
    }
};

PARLOUR_TEST(QuizFilesTest)
#include "tst_quizzes.moc"
