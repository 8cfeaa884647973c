#include "ui/tour/wholeroomtour.h"

#include "games/chin/view.h"
#include "games/knockout/view.h"
#include "games/memory/view.h"
#include "games/quest/view.h"
#include "games/quiz/view.h"
#include "games/rps/view.h"
#include "ui/together/currentroom.h"
#include "ui/tour/friend.h"

#include <deque>

using namespace std::chrono_literals;

namespace parlour {

namespace {

class Gathering
{
public:
    Gathering(Driver &driver, const Look &look)
        : m_driver(driver)
        , m_look(look)
    {}

    void open();
    void playQuiz();
    void race();
    void findPairs();
    void vote();
    void knockOut();
    void readResults();

private:
    void press(const QStringList &names);
    void join(const QString &name);
    void start();
    void choose(const QString &title, const QString &lobby);

    template<typename View>
    View viewOf(size_t player) const
    {
        return needed(json::read<View>(m_players[player].update()->view.game));
    }

    /// Returns once the host has played the move.
    void play(size_t number, const std::function<QJsonObject()> &move);

    Driver &m_driver;
    const Look &m_look;
    std::deque<Friend> m_players;
};

void Gathering::press(const QStringList &names)
{
    for (const QString &name : names)
        m_driver.press(name);
}

void Gathering::join(const QString &name)
{
    m_players.emplace_back(m_driver, m_driver.stage().models.room.link(), name,
                           avatarNames()[qsizetype(m_players.size()) + 1]);
}

void Gathering::start()
{
    m_driver.press("Start");
    m_driver.awaitText("Get ready!");
    m_driver.pass(3s);
}

void Gathering::choose(const QString &title, const QString &lobby)
{
    press({"Another game", title});
    m_driver.await("Play this");
    m_look(lobby);
}

void Gathering::play(size_t number, const std::function<QJsonObject()> &move)
{
    Friend &player = m_players[number];
    m_driver.waitUntil([&] { return player.update() && player.update()->yourMove; }, "their turn");
    const std::optional<int> before = player.update()->sequence;
    m_driver.pass(300ms);
    player.play(move());
    m_driver.waitUntil([&] { return player.update()->sequence != before; }, "the move to arrive");
}

void Gathering::open()
{
    press({"Quiz*", "With the room", "Family quiz", "Options", "Shuffle the questions",
           "Open the room"});
    m_driver.awaitText("Nobody has joined yet.");
    for (const QString &name : QStringList{"Sam", "Kim", "Noor", "Ada", "Luis", "Mei"})
        join(name);
    m_driver.awaitText("6 players so far");
    m_look("big-screen");

    press({"Teams and options", "More teams", "I approve each name"});
    m_driver.awaitText("Whoever joins from now on plays under *");
    m_look("room-options");
    press({"Let guests play alone", "Animals"});
    m_look("practice-packs");
    m_driver.press("Done");
    join("Tom");
    press({"1 name to approve", "Show them here"});
    m_look("names");
    press({"Approve Tom", "Close", "Remote control", "Show the code"});
    m_driver.awaitText("Scan it with your own phone.*");
    m_look("remote");
    m_driver.press("Cancel");
    m_driver.awaitText("Tom");
    m_look("teams");
}

void Gathering::playQuiz()
{
    const PackPointer pack = needed(m_driver.stage().services.packs.current("family-quiz").wait());
    start();
    for (size_t player = 0; player < 6; ++player) {
        play(player, [&] {
            const QString right = pack->questions.first().right.first();
            QStringList others = viewOf<quiz::View>(player).question->choices;
            others.removeOne(right);
            return json::write(quiz::Move{.text = player == 2 ? others.first() : right});
        });
    }
    m_driver.awaitText("6 of 7 have answered");
    m_look("quiz");
    m_driver.press("Show the answer");
    m_driver.await("Next");
    m_look("quiz-reveal");
    press({"Menu", "End the quiz now", "End it"});
    m_driver.await("Play again");
    m_look("quiz-results");
    press({"Back to the room", "Teams and options", "Fewer teams", "Players type names", "Done"});
}

void Gathering::race()
{
    choose("Chin race", "race-lobby");
    m_driver.press("Play this");
    start();
    for (size_t player = 0; player < m_players.size(); ++player) {
        play(player, [&] {
            return json::write(chin::Move{
                .text = viewOf<chin::View>(player).question->choices[qsizetype(player % 4)]});
        });
        if (player == 3) {
            m_driver.awaitText("*4 of 7 have answered");
            m_look("race");
        }
    }
    m_driver.await("Next");
    m_look("race-standings");
    press({"Menu", "End the race now", "End it"});
    m_driver.await("Race again");
    m_look("race-results");
    m_driver.press("Back to the room");
}

void Gathering::findPairs()
{
    choose("Memory for everyone", "everyone-lobby");
    m_driver.press("Play this");
    start();
    for (const size_t player : {1, 0}) {
        for (int other = 1; viewOf<memory::View>(player).tallies.first().pairs == 0; ++other) {
            for (const int cell : {0, other})
                play(player, [cell] { return json::write(memory::Move{cell}); });
            m_driver.pass(2s);
        }
    }
    m_driver.awaitText("Who is ahead");
    m_look("everyone");
    press({"Finish", "Back to the room"});
}

void Gathering::vote()
{
    choose("Quest for the room", "vote-lobby");
    m_driver.press("Play this");
    start();
    for (size_t player = 0; player < 4; ++player)
        play(player, [player] { return json::write(quest::Vote{int(player % 2)}); });
    m_driver.awaitText("4 of 7 have voted");
    m_look("vote");
    press({"Close the vote", "Draw lots"});
    m_driver.await("Next");
    m_look("vote-result");
    press({"Menu", "End the story now", "End it", "Back to the room"});
}

void Gathering::knockOut()
{
    choose("Rock Paper Scissors knock-out", "knockout-lobby");
    press({"Single round", "Play this"});
    start();
    const QStringList names{"Quarter-finals", "Semi-finals", "The final"};
    for (int round = 1; round <= names.size(); ++round) {
        m_driver.awaitText(names[round - 1]);
        if (round > 1)
            m_look("knockout-" + names[round - 1].section(' ', -1).toLower());
        for (size_t player = 0; player < m_players.size(); ++player) {
            const auto view = [&] { return viewOf<knockout::View>(player); };
            m_driver.waitUntil(
                [&] {
                    return m_players[player].match().setup.game == "rps"
                        && m_players[player].update() && view().round == round
                        && view().phase == rounds::Phase::Asking;
                },
                "the round");
            const bool first = view().bout && view().bout->pairing.first == Seat(player);
            if (view().fate == knockout::Fate::Playing)
                play(player, [first] {
                    return json::write(rps::Move{first ? rps::Hand::Paper : rps::Hand::Rock});
                });
        }
        m_driver.pass(3s);
        if (round < names.size())
            m_driver.press("Next");
    }
    m_driver.await("Play again");
    m_look("knockout-results");
    press({"Back to the room", "Back", "End it"});
}

void Gathering::readResults()
{
    goHome(m_driver);
    press({"Play together", "Results"});
    m_driver.await("Quiz*");
    m_look("hosted");
    press({"Quiz*", "Add a label"});
    fillIn(m_driver, "Label", "7B");
    m_driver.press("Save");
    m_driver.await("Label: 7B");
    m_look("kept-results");
    m_driver.press("* – *");
    m_driver.awaitText("No answer");
    m_look("kept-answers");
    press({"Close", "Back", "7B", "Each player’s progress"});
    m_driver.awaitText("Noor");
    m_look("progress");
}

} // namespace

void tourWholeRoom(Driver &driver, const Look &look)
{
    Gathering gathering(driver, look);
    gathering.open();
    gathering.playQuiz();
    gathering.race();
    gathering.findPairs();
    gathering.vote();
    gathering.knockOut();
    gathering.readResults();
}

} // namespace parlour
