// Ann in the app and Ben in a browser play every game in one room. What their screens say is held
// against the stored result, and so against each other.
#include "ui/party.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class AgreementTest : public QObject
{
    Q_OBJECT

    /// `states` are those that must be stored, by seat: Ann, Ben and perhaps Cy.
    void expectEnd(const QString &picture, const QStringList &states, const QString &annReads = {},
                   const QString &benReads = {})
    {
        ann().waitUntil([this] { return m_party->view().result.has_value(); }, "the end");
        const auto read = [id = m_party->stored().header.id](Sql &sql) {
            QStringList column;
            for (const Sql::Row &row :
                 sql.rows("SELECT state FROM seats WHERE match_id = ? ORDER BY seat", {id}))
                column.append(row[0].toString());
            return column;
        };
        QCOMPARE(must(ann().stage().services.database.run(read).wait()), states);

        ann().awaitText(headline(states, 0));
        m_ben->see(headline(states, 1));
        QCOMPARE(m_ben->texts(".status"), QStringList{headline(states, 1)});
        ann().await("Back to the room");
        QVERIFY(annReads.isEmpty() || ann().shows(annReads));
        QCOMPARE(m_ben->texts(".news").join(""), benReads);
        m_ben->inspect(picture);
        m_party->picture(picture);
    }

    static QString headline(const QStringList &states, Seat reader)
    {
        const QStringList names{"Ann", "Ben", "Cy"};
        if (states.contains("won"))
            return states[reader] == "won" ? QString("You win!")
                                           : names[states.indexOf("won")] + " wins!";
        if (!states.contains("lost"))
            return states.contains("drawn") ? QString("It’s a draw") : QString("Game over");

        QStringList others;
        for (const Seat seat : indexes(states.size())) {
            if (states[seat] == "drawn" && seat != reader)
                others.append(names[seat]);
        }
        return states[reader] == "drawn" ? "You share the win with " + others.join(" and ") + '!'
                                         : others.join(" and ") + " share the win!";
    }

    void rematch()
    {
        ann().press("Rematch");
        m_ben->see("Ready for more: Ann");
        m_ben->tap("Rematch");
        m_party->awaitMatch();
    }

    void begin(const QString &game, const QString &options, int seats = 2)
    {
        m_party->choose(game, options, seats);
        m_party->awaitMatch();
    }

    void play(Seat seat, const QString &control)
    {
        seat == 0 ? m_party->annPlays(control) : m_party->plays(*m_ben, control);
    }

    void benStalls(const QString &picture)
    {
        ann().pass(90s);
        expectEnd(picture, {"won", "lost"}, "Ben did not move in time.",
                  "You did not move in time.");
    }

    void nameTheChin(Seat seat)
    {
        const QString name = m_party->answer();
        m_party->move([&] {
            if (seat == 1)
                return m_ben->type(name);
            fillIn(ann(), "Who is it?", name);
            ann().key(Qt::Key_Return);
        });
    }

    void ticTacToe()
    {
        for (const int cell : {0, 3, 1, 4, 2})
            play(cell < 3 ? 0 : 1, freeSquare(cell));
        expectEnd("won", {"won", "lost"});

        rematch();
        ann().awaitText("Ben’s turn (O)");
        m_ben->see("Your turn");
        QCOMPARE(m_ben->texts(".players li"), QStringList({"Ann X", "Ben O"}));
        for (Seat seat = 1; const int cell : {0, 1, 2, 4, 3, 5, 7, 6, 8})
            play(std::exchange(seat, 1 - seat), freeSquare(cell));
        m_ben->await("[aria-label='Row 1, column 1, O']");
        expectEnd("drawn", {"drawn", "drawn"});

        rematch();
        play(0, freeSquare(4));
        benStalls("stalled");
    }

    void rockPaperScissors()
    {
        begin("rps", "{'bestOf': 1}");
        play(1, "Rock");
        m_ben->see("You threw rock.");
        m_ben->inspect("threw");
        play(0, "Rock");
        ann().pass(2s);
        ann().awaitText("A tie. Throw again!");
        play(0, "Scissors");
        ann().awaitText("You threw scissors.");
        m_party->picture("threw");
        play(1, "Rock");
        ann().pass(2s);
        expectEnd("rps-end", {"lost", "won"});

        rematch();
        play(0, "Paper");
        benStalls("rps-stalled");
    }

    /// The first takes three pairs and misses, and the second takes the other three.
    void shareTheCards(Seat first)
    {
        const QList<int> cards = m_party->cardsInPairs();
        for (const int card : cards.first(7) + QList<int>{cards[8]})
            play(first, cardDown(card));
        ann().pass(1s);
        for (const int card : cards.last(6))
            play(1 - first, cardDown(card));
    }

    void memory()
    {
        begin("memory", "{'mode': 'versus', 'rows': 3, 'columns': 4}");
        shareTheCards(0);
        expectEnd("memory-end", {"drawn", "drawn"});
        rematch();
        benStalls("memory-stalled");
    }

    void chinDuel()
    {
        begin("chin", "{'rounds': 1}");
        for (const Seat seat : {0, 1}) {
            play(seat, "Ready");
            ann().pass(seat == 0 ? 3300ms : 3700ms);
            nameTheChin(seat);
            if (seat == 0)
                play(0, "Next");
        }
        expectEnd("chin-end", {"won", "lost"});
        QCOMPARE(m_ben->texts(".players li"), QStringList({"Ann 3.3 s", "Ben 3.7 s"}));
        QVERIFY(ann().shows("3.3") && ann().shows("3.7"));

        rematch();
        for (const QString &control : QStringList{"Ready", "Give up", "Next"})
            play(0, control);
        play(1, "Ready");
        play(1, "Give up*");
        expectEnd("chin-drawn", {"drawn", "drawn"});

        rematch();
        m_party->move([this] { roomOf(ann()).stand(); });
        expectEnd("chin-left", {"lost", "won"}, "You left the game.", "Ann left the game.");
        roomOf(ann()).sit();
        ann().waitUntil([this] { return roomOf(ann()).seated(); }, "a seat");
    }

    void threePlay()
    {
        Guest cy = m_party->guest("Cy");
        m_party->choose("memory", "{'mode': 'versus', 'rows': 3, 'columns': 4}", 3);
        m_party->awaitMatch();
        shareTheCards(0);
        expectEnd("shared", {"drawn", "drawn", "lost"});
        QCOMPARE(cy.sync().chat().last(), "BOT: The win is shared: Ann, Ben.");

        m_party->choose("chin", "{'race': true, 'rounds': 1}", 1);
        roomOf(ann()).start();
        m_party->awaitMatch();
        ann().pass(3s);
        ann().await("Guess");
        const QString name = m_party->answer();
        nameTheChin(0);
        m_ben->type(name);
        m_ben->see("Your answer: " + name);
        cy.play("{'action': 'guess', 'text': 'Nobody'}");
        expectEnd("race-shared", {"drawn", "drawn", "lost"});
        QCOMPARE(m_ben->texts(".podium > div"), QStringList{"Ann Ben 1"});
        QVERIFY(ann().shows("Ben") && !ann().shows("Cy"));

        ann().press("Race again");
        m_party->awaitMatch();
        for (const QString &control : QStringList{"Menu", "End the race now", "End it"})
            ann().press(control);
        const QString ended = "The host has ended the game.";
        expectEnd("race-stopped", {"drawn", "drawn", "drawn"}, ended, ended);
        QCOMPARE(m_ben->texts(".podium > div"), QStringList());

        begin("tictactoe", "{}");
        for (const QString &control : QStringList{"Menu", "End the game", "End it"})
            ann().press(control);
        expectEnd("stopped", {"abandoned", "abandoned"}, ended, ended);
    }

    User &ann() { return m_party->ann; }

    AnnsParty *m_party = nullptr;
    Phone *m_ben = nullptr;

private slots:
    void appAndBrowserSayWhatTheResultSays()
    {
        Browser browser;
        AnnsParty party(browser, {"Tic-tac-toe"});
        Phone ben = party.phoneOf("Ben");
        m_party = &party;
        m_ben = &ben;
        for (const auto game :
             {&AgreementTest::ticTacToe, &AgreementTest::rockPaperScissors, &AgreementTest::memory,
              &AgreementTest::chinDuel, &AgreementTest::threePlay}) {
            if (!QTest::currentTestFailed())
                (this->*game)();
        }
    }
};

PARLOUR_TEST(AgreementTest)
#include "tst_agreement.moc"
