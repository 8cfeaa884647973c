// A game of Tic-tac-toe or Ultimate, for QML. games/tictactoe/view.h explains the letters.
#pragma once

#include "games/tictactoe/view.h"
#include "ui/play/gamemodel.h"

namespace parlour {

class TicTacToeModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool ultimate READ ultimate NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(QStringList seatMarks READ seatMarks NOTIFY changed)
    Q_PROPERTY(QString marks READ marks NOTIFY changed)
    Q_PROPERTY(QString boards READ boards NOTIFY changed)
    /// The ends of the winning line, and the latest move. Each is -1 if there is none.
    Q_PROPERTY(int lineFrom READ lineFrom NOTIFY changed)
    Q_PROPERTY(int lineTo READ lineTo NOTIFY changed)
    Q_PROPERTY(int lastCell READ lastCell NOTIFY changed)

public:
    using GameModel::GameModel;

    Q_INVOKABLE void place(int cell);

    bool ultimate() const { return m_view.ultimate; }
    int turn() const { return m_view.turn; }
    /// In capitals.
    QStringList seatMarks() const { return m_view.seatMarks.join(' ').toUpper().split(' '); }
    QString marks() const { return m_view.marks; }
    QString boards() const { return m_view.boards; }
    int lineFrom() const { return m_view.line.value(0, -1); }
    int lineTo() const { return m_view.line.value(2, -1); }
    int lastCell() const { return m_view.played.value(m_view.played.size() - 1, -1); }

signals:
    void changed();
    void placed();
    /// The move in this cell was refused.
    void bounced(int cell);

private:
    void show(const QJsonObject &view, bool fresh) override;
    void refuse() override { emit bounced(m_tried); }

    tictactoe::View m_view;
    int m_tried = -1;
};

} // namespace parlour
