#include "ui/games/tictactoe/tictactoemodel.h"

namespace parlour {

void TicTacToeModel::place(int cell)
{
    m_tried = cell;
    play(m_view.turn, tictactoe::Move{cell});
}

void TicTacToeModel::show(const QJsonObject &view, bool fresh)
{
    const std::optional<tictactoe::View> next = read<tictactoe::View>(view);
    if (!next)
        return;

    const qsizetype movesBefore = m_view.played.size();
    m_view = *next;

    emit changed();
    if (!fresh && m_view.played.size() > movesBefore)
        emit placed();
}

} // namespace parlour
