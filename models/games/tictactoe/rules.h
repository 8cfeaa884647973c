// The rules of Tic-tac-toe and Ultimate, as a match sees them.
#pragma once

#include "games/rules.h"
#include "games/tictactoe/position.h"
#include "games/tictactoe/view.h"

namespace parlour::tictactoe {

class TicTacToe final : public Rules<Move, View>
{
public:
    TicTacToe(const Setup &setup, const Options &options);

    std::optional<Refusal> apply(Seat seat, const Move &move, Millis now) override;
    std::optional<Result> result() const override;
    bool awaits(Seat seat) const override { return seat == m_position.turn(); }
    std::optional<int> scoreByForfeit(Outcome outcome) const override;
    View show(Viewer viewer) const override;

private:
    QChar letterFor(int board) const;

    int m_rulesVersion;
    Seat m_first;
    Position m_position;
    QList<int> m_played;
};

} // namespace parlour::tictactoe
