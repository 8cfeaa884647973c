#include "games/tictactoe/rules.h"

#include "games/duel.h"
#include "packs/tr.h"

namespace parlour::tictactoe {

namespace {

QChar markOf(std::optional<Seat> seat)
{
    if (!seat)
        return '.';
    static const QStringList marks = View().seatMarks;
    return marks[*seat].front();
}

} // namespace

TicTacToe::TicTacToe(const Setup &setup, const Options &options)
    : m_rulesVersion(setup.rulesVersion)
    , m_first(qAbs(setup.rematch % 2))
    , m_position(options.ultimate, m_first)
{}

std::optional<Refusal> TicTacToe::apply(Seat seat, const Move &move, Millis)
{
    if (move.cell < 0 || move.cell >= 9 * m_position.boards())
        return Refusal{"no-cell", Tr::tr("There is no such square.")};
    if (m_position.owner(move.cell))
        return Refusal{"taken", Tr::tr("That square is taken. Choose another.")};
    if (seat != m_position.turn())
        return Refusal{"not-your-turn", Tr::tr("It is not your turn.")};
    if (!m_position.moves().contains(move.cell))
        return Refusal{"wrong-board", Tr::tr("Play in a board that is lit up.")};

    m_position.play(move.cell);
    m_played.append(move.cell);
    return std::nullopt;
}

std::optional<Result> TicTacToe::result() const
{
    return m_position.over() ? std::optional(duelResult(m_position.winner())) : std::nullopt;
}

std::optional<int> TicTacToe::scoreByForfeit(Outcome outcome) const
{
    return duelPointsByForfeit(outcome, m_rulesVersion);
}

View TicTacToe::show(Viewer) const
{
    View view{.ultimate = m_position.boards() > 1,
              .first = m_first,
              .turn = m_position.turn(),
              .played = m_played,
              .line = m_position.winningLine()};
    for (int cell = 0; cell < 9 * m_position.boards(); ++cell)
        view.marks += markOf(m_position.owner(cell));
    for (int board = 0; board < m_position.boards(); ++board)
        view.boards += letterFor(board);
    return view;
}

QChar TicTacToe::letterFor(int board) const
{
    if (m_position.finished(board))
        return m_position.boardOwner(board) ? markOf(m_position.boardOwner(board)) : '-';
    return !m_position.over() && m_position.liveBoard().value_or(board) == board ? '+' : '.';
}

} // namespace parlour::tictactoe
