// Plays Memory on the screen, by remembering what the cards are called.
#pragma once

#include "ui/tour/tour.h"

namespace parlour {

class MemoryPlayer
{
public:
    explicit MemoryPlayer(Driver &driver)
        : m_driver(driver)
    {}

    /// Cards are numbered from 1, as in their accessible names.
    QList<int> cardsDown() const;
    /// Turns a card up, and returns what it shows.
    QString reveal(int card);

    /// Turns up two cards. If they differ, waits for them to turn back.
    void takeTurn();
    /// Turns up the first card of a turn only.
    int beginTurn();
    void finish();

private:
    std::optional<int> partnerOf(int card) const;
    int unseenCard() const;

    Driver &m_driver;
    QMap<int, QString> m_seen;
    std::optional<int> m_first;
};

/// From Memory's lobby: deals 64 cards.
void dealLargestBoard(
    Driver &driver, const Look &look = [](const QString &) {});

void tourMemory(Driver &driver, const Look &look);

} // namespace parlour
