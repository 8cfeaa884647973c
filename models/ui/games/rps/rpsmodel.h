// A match of Rock Paper Scissors, for QML.
#pragma once

#include "games/rps/view.h"
#include "ui/play/gamemodel.h"

namespace parlour {

class RpsModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int winsNeeded READ winsNeeded NOTIFY changed)
    Q_PROPERTY(QList<int> wins READ wins NOTIFY changed)
    Q_PROPERTY(QList<bool> ready READ ready NOTIFY changed)
    Q_PROPERTY(bool counting READ counting NOTIFY changed)
    /// How long the count-in lasts, in milliseconds.
    Q_PROPERTY(int countIn READ countIn CONSTANT)
    /// The first seat played from here that has yet to throw, or -1.
    Q_PROPERTY(int thrower READ thrower NOTIFY changed)
    /// This screen's throw in the round in play. Empty if two share the screen.
    Q_PROPERTY(QString thrown READ thrown NOTIFY changed)

    // The last round, which stays on show until someone here throws again. `hands` is by seat, or
    // empty. `roundWinner` is -1 for a tie.
    Q_PROPERTY(QStringList hands READ hands NOTIFY changed)
    Q_PROPERTY(int roundWinner READ roundWinner NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)

public:
    using GameModel::GameModel;

    /// `hand` is "rock", "paper" or "scissors".
    Q_INVOKABLE void throwHand(int seat, const QString &hand);

    int winsNeeded() const { return m_view.winsNeeded; }
    QList<int> wins() const { return m_view.wins; }
    QList<bool> ready() const { return m_view.ready; }
    bool counting() const { return m_view.ready.count(true) == 2; }
    static int countIn() { return int(rps::countIn.count()); }
    int thrower() const;
    QString thrown() const { return m_view.thrown ? json::nameOf(*m_view.thrown) : QString(); }
    QStringList hands() const;
    int roundWinner() const;
    QString reason() const;

signals:
    void changed();
    void revealed();

private:
    void show(const QJsonObject &view, bool fresh) override;
    std::optional<rps::Round> roundOnShow() const;

    rps::View m_view;
};

} // namespace parlour
