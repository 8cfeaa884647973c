// A Chin race, for QML: the clock, the field and the results. ChinModel has the chin itself.
#pragma once

#include "games/chin/view.h"
#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"
#include "ui/play/leaderrow.h"

namespace parlour {

class RaceModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    /// What `seconds` will be when this phase ends, or 0 if it has no clock.
    Q_PROPERTY(int length READ length NOTIFY changed)
    /// See chin::RaceView.
    Q_PROPERTY(int racing READ racing NOTIFY changed)
    Q_PROPERTY(int answered READ answered NOTIFY changed)
    Q_PROPERTY(int rightAnswers READ rightAnswers NOTIFY changed)
    Q_PROPERTY(parlour::RowList *top READ top CONSTANT)
    /// At the end, the faces that anyone missed, with the most missed first.
    Q_PROPERTY(parlour::RowList *missed READ missed CONSTANT)

    // Of this screen's player.
    Q_PROPERTY(bool inRound READ inRound NOTIFY changed)
    Q_PROPERTY(QString ownAnswer READ ownAnswer NOTIFY changed)
    Q_PROPERTY(int ownGain READ ownGain NOTIFY changed)
    Q_PROPERTY(int points READ points NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    Q_PROPERTY(int knew READ knew NOTIFY changed)
    Q_PROPERTY(int asked READ asked NOTIFY changed)

public:
    using GameModel::GameModel;

    int round() const { return m_race.round; }
    int rounds() const { return m_race.rounds; }
    int length() const { return wholeSeconds(m_race.length); }
    int racing() const { return m_race.playing; }
    int answered() const { return m_race.answered; }
    int rightAnswers() const { return m_race.knew; }
    RowList *top() { return &m_top; }
    RowList *missed() { return &m_missed; }
    bool inRound() const { return m_own.playing; }
    QString ownAnswer() const { return m_own.text; }
    int ownGain() const { return m_own.gained; }
    int points() const { return m_own.points; }
    int place() const { return m_own.place; }
    int knew() const { return m_own.knew; }
    int asked() const { return m_own.asked; }

signals:
    void changed();
    /// A round has just ended.
    void revealed();

private:
    void show(const QJsonObject &view, bool fresh) override;

    chin::RaceView m_race;
    rounds::Own m_own;
    chin::Phase m_phase = chin::Phase::Ready;
    Rows<LeaderRow> m_top{this};
    Rows<chin::RacedFace> m_missed{this};
};

} // namespace parlour
