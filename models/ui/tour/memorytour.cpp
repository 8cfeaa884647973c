#include "ui/tour/memorytour.h"

using namespace std::chrono_literals;

namespace parlour {

QList<int> MemoryPlayer::cardsDown() const
{
    QList<int> cards;
    for (QQuickItem *item : m_driver.findAll("Card *, face down"))
        cards.append(Driver::nameOf(item).section(',', 0, 0).section(' ', 1).toInt());
    return cards;
}

QString MemoryPlayer::reveal(int card)
{
    QQuickItem *item = m_driver.await(QString("Card %1, *").arg(card));
    m_driver.pass(Millis(600 + card % 4 * 250));
    m_driver.press(item);
    return m_seen[card] = Driver::nameOf(item).section(", ", 1, 1).toLower();
}

std::optional<int> MemoryPlayer::partnerOf(int card) const
{
    for (const int other : cardsDown()) {
        if (other != card && m_seen.contains(card) && m_seen.value(other) == m_seen[card])
            return other;
    }
    return std::nullopt;
}

int MemoryPlayer::unseenCard() const
{
    const QList<int> down = cardsDown();
    const auto found =
        std::ranges::find_if(down, [this](int card) { return !m_seen.contains(card); });
    return found == down.end() ? down.value(0) : *found;
}

int MemoryPlayer::beginTurn()
{
    const QList<int> down = cardsDown();
    const auto known =
        std::ranges::find_if(down, [this](int card) { return partnerOf(card).has_value(); });
    m_first = known == down.end() ? unseenCard() : *known;
    reveal(*m_first);
    return *m_first;
}

void MemoryPlayer::takeTurn()
{
    const int first = m_first ? *m_first : beginTurn();
    m_first.reset();
    if (reveal(partnerOf(first).value_or(unseenCard())) != m_seen[first])
        m_driver.pass(1s);
}

void MemoryPlayer::finish()
{
    while (!cardsDown().isEmpty())
        takeTurn();
}

void dealLargestBoard(Driver &driver, const Look &look)
{
    driver.press("Free play");
    driver.press("First words");
    while (driver.has("Larger grid"))
        driver.press("Larger grid");
    look("free-lobby");
    driver.press(driver.has("New game") ? QString("New game") : QString("Play"));
    driver.await("Card 64, face down");
}

void tourMemory(Driver &driver, const Look &look)
{
    driver.press("Memory*");
    driver.press("How to play");
    driver.press("Practice card*");
    look("help");
    driver.press("Got it");

    driver.press("Play level 1");
    driver.await("Card 1, *");
    driver.pass(1s);
    look("peek");
    driver.pass(3s);
    MemoryPlayer(driver).finish();
    driver.press("Next level");

    MemoryPlayer player(driver);
    driver.await("Card 1, face down");
    while (player.cardsDown().size() > 8)
        player.takeTurn();
    player.beginTurn();
    look("play");
    driver.press("Pause");
    look("pause");
    driver.press("Resume");
    player.finish();
    driver.await("Play again");
    look("end");

    driver.press("Leaderboard");
    look("leaderboard");
    goHome(driver);
    driver.press("Memory*");
    look("lobby");
    driver.press("Daily");
    look("daily");

    driver.press("Versus");
    driver.press("Add player");
    driver.press("Add player");
    look("versus-lobby");
    driver.press("Play");
    driver.await("Card 1, face down");
    MemoryPlayer(driver).beginTurn();
    look("versus");
    driver.press("Back");

    dealLargestBoard(driver, look);
    MemoryPlayer large(driver);
    for (const int card : {12, 27})
        large.reveal(card);
    look("large");
}

const bool touredMemory = addTour("memory", tourMemory);

} // namespace parlour
