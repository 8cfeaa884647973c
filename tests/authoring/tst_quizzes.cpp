#include "authoring/checker.h"
#include "authoring/importing.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class QuizFilesTest : public QObject
{
    Q_OBJECT

    static void addPlatforms(const auto &add)
    {
        add("Kahoot", "q.csv",
            ",,,\n,Quiz template\n,Add questions\n\n,\"Question - max 120 characters\",Answer 1 - "
            "max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,"
            "\"Time limit (sec) – 5, 10, 20\",Correct answer(s) - choose at least "
            "one\n1,Red?,Venus ,Mars ,,20,2.0\n2,Even?,2,3,4,2E+01,1.3\n3\n4\n",
            "Red? +Mars -Venus 20s|Even? +2 +4 -3 20s");
        add("Blooket", "q.csv",
            "\"Blooket\nImport Template\"\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer "
            "3\n(Optional)\",\"Correct Answer(s)\n(Only include Answer #)\",\"Time Limit "
            "(sec)\n(Max: 300 seconds)\"\n"
            "1,Red?,Venus,Mars,,2E+00,３０\n2,,,,,,\n",
            "Red? +Mars -Venus 30s");
        add("Quizizz", "q.csv",
            "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\nText of "
            "the question (required),Type (default is Multiple Choice),Text (required),Text "
            "(required),The option,Time (optional)\n"
            "Red?,Multiple Choice,Mars,Venus,1,30\nLike it?,Poll,Yes,No,,\nA ___ "
            "barks.,Fill-in-the-Blank,dog,hound,,\n",
            "Red? +Mars -Venus 30s|A ___ barks. +dog +hound",
            "q.csv:4 “Like it?” is a kind of question that Parlour does not have: Poll.");
        add("Open Trivia DB", "q.json",
            R"({"results": [{"type": "multiple", "question": "&pi; &lt; 4?&lrm;", "correct_answer": "It&#039;s so", "incorrect_answers": ["<b>"]},)"
            R"({"type": "boolean", "question": "Ice is hot.", "correct_answer": "False", "incorrect_answers": ["True"]}, {"question": "?"}]})",
            "π < 4? +It's so -<b>|Ice is hot. false", "Question 3 lacks");
    }

    static void addTyped(const auto &add)
    {
        add("a programmer's header", "q.csv",
            "id,question_text,optionA,optionB,correctOption\n7,Red?,Venus,Mars,option_b",
            "Red? +Mars -Venus");
        add("choices under unknown headers", "q.csv",
            "question,opa,opb,opc,cop\nRed?,Venus,Mars,Earth,2", "Red? +Mars -Venus -Earth");
        add("a list in a cell", "q.csv",
            "question\tchoices\tanswer\nRed?\t['Venus', \"Mars, of course\"]\tB",
            "Red? +Mars, of course -Venus");
        add("numbers under letters", "q.csv", "Question,A,B,C,Answer\n1+1?,1,3,2,2",
            "1+1? +2 -1 -3", "own words");
        add("headed from 0", "q.csv", "question,choice0,choice1,correct\nRed?,Venus,Mars,1",
            "Red? +Mars -Venus");
        add("a total", "q.csv",
            "Question,Right answer,Points\nRed?,Mars,2\nBlue?,Earth,3\nTotal,2,5",
            "Red? +Mars|Blue? +Earth", "q.csv:4 This row was taken for a total");
        add("no header", "q.csv", "Red?,Venus,Mars,Earth,B\nBlue?,Venus,Mars,Earth,C",
            "Red? +Mars -Venus -Earth|Blue? +Earth -Venus -Mars");
        add("counted from 0", "q.csv", "Question,A,B,Correct\nRed?,Mars,Venus,0\nHot?,Mars,Venus,1",
            "Red? +Mars -Venus|Hot? +Venus -Mars", "counted from 0");
        add("the wrong ones go on counting", "q.csv",
            "Question,Correct answer,Answer 2,Answer 3\n1+1?,2,1,3", "1+1? +2 -1 -3");
        add("wrong ones in one cell", "q.csv",
            "Question,Correct answer,Wrong answers\nRed?,Mars,\"Venus, Earth\"",
            "Red? +Mars -Venus -Earth");
        add("choices with their letters", "q.csv",
            "N°;Énoncé;Proposition 1;Proposition 2;Bonne réponse\n1;Rouge ?;A) Vénus;B) Mars;B) "
            "Mars",
            "Rouge ? +Mars -Vénus");
        add("capitals are what is asked", "q.csv", "Question,A,B,Correct\nCity?,paris,Paris,Paris",
            "City? +Paris -paris");
        add("a comma too many", "q.csv",
            "Question,Right,Wrong\nRed, or not?,Mars,Venus\nBlue?,Earth,Mars", "Blue? +Earth -Mars",
            "q.csv:2 This row has more cells");
        add("true or false", "q.csv",
            "Question,Answer\nIce is cold.,T\nIce is hot.,F\nIce floats.,T",
            "Ice is cold. true|Ice is hot. false|Ice floats. true");
        add("from a chat", "q.txt",
            "Space\n\n**1. Red?**\nA) Venus  B) Mars  C) Earth\n**Answer: B**\n\n2. Hot?\na) Venus "
            "*\nb) Mars",
            "Red? +Mars -Venus -Earth|Hot? +Venus -Mars", "q.txt:1 “Space” has no choices");
        add("a key at the end", "q.txt",
            "1. Red?\nA. Venus\nB. Mars\n2. Hot?\nA. Venus\nB. Mars\n\nAnswer key\n1. B\n2. A\n",
            "Red? +Mars -Venus|Hot? +Venus -Mars");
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
            "Red? +Mars -Venus|Ice is cold. true|1 = ? 1~0.5",
            "q.txt:8 “Write an essay.” is a kind of question that Parlour does not have");
        addPlatforms(add);
        addTyped(add);
    }

    void questionsComeWithTheirRightAnswers()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, note);
        Importing importing({{file, text.toUtf8()}});
        const Pack pack = must(importing.run(file));
        QCOMPARE(pack.kind, PackKind::Quiz);
        QTEST(itemsOf(pack), "questions");
        VERIFY_CONTAINS(importing.notes(), note);
    }

    void aQuizIsNeverMadeIntoPairs()
    {
        const auto error = [](const QByteArray &text) {
            return errorOf(Importing({{"q.csv", text}}).run("q.csv"));
        };
        VERIFY_CONTAINS(error("Answer 1,Answer 2,Correct\nMars,Venus,1\n"),
                        "No column holds the questions");
        VERIFY_CONTAINS(error("Question,Answer 1,Answer 2\nRed?,Venus,Mars\n"),
                        "no column says which answer is right");
        VERIFY_CONTAINS(error("Red?,Venus,Mars,Earth\nHot?,Venus,Mars,Earth\n"),
                        "no column says which answer is right");
        VERIFY_CONTAINS(
            error(
                "question,text,is_correct\nRed?,Venus,0\nRed?,Mars,1\nRed?,Earth,0\nRed?,Sun,0\n"),
            "takes several rows");
        VERIFY_CONTAINS(error("Statement,True,False\nIce is hot.,,x\nIce is cold.,x,\n"),
                        "no column says which answer is right");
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
