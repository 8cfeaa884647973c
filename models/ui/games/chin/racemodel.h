// A Chin race, for QML: the clock, the field and the results. ChinModel has the chin itself.
#pragma once

#include "games/chin/view.h"
#include "ui/bridge/rows.h"
#include "ui/files/jobs.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct RacerRow
{
    chin::Racer racer;
    QString name;
    QString avatar;
    bool own = false;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("avatar", self.avatar);
        field("own", self.own);
        field("place", self.racer.place);
        field("points", self.racer.points);
        field("racing", self.racer.racing);
        field("answered", self.racer.answered);
        field("answer", self.racer.answer);
        field("gained", self.racer.gained);
        field("rightAnswers", self.racer.rightAnswers());
        field("roundsRaced", self.racer.roundsRaced());
    }
};

class RaceModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    /// What `seconds` will be when this phase ends.
    Q_PROPERTY(int length READ length NOTIFY changed)
    /// How many are in this round, and how many of them have answered.
    Q_PROPERTY(int racing READ racing NOTIFY changed)
    Q_PROPERTY(int answered READ answered NOTIFY changed)
    /// The leader first.
    Q_PROPERTY(parlour::RowList *racers READ racers CONSTANT)
    /// At the end, the faces that anyone missed, with the most missed first.
    Q_PROPERTY(parlour::RowList *missed READ missed CONSTANT)

    // Of this screen's player.
    Q_PROPERTY(bool inRound READ inRound NOTIFY changed)
    Q_PROPERTY(QString ownAnswer READ ownAnswer NOTIFY changed)
    Q_PROPERTY(int ownGain READ ownGain NOTIFY changed)

public:
    using GameModel::GameModel;

    /// Jobs::told() says how it went.
    Q_INVOKABLE void saveResults(parlour::Jobs *jobs, const QString &picked);

    int round() const { return m_race.round; }
    int rounds() const { return m_race.rounds; }
    int length() const { return int(m_race.length / std::chrono::seconds(1)); }
    int racing() const;
    int answered() const;
    RowList *racers() { return &m_racers; }
    RowList *missed() { return &m_missed; }
    bool inRound() const { return m_own.racing; }
    QString ownAnswer() const { return m_own.answer; }
    int ownGain() const { return m_own.gained; }

signals:
    void changed();
    /// A round has just ended.
    void revealed();

private:
    void show(const QJsonObject &view, bool fresh) override;
    QList<RacerRow> standings() const;

    chin::RaceView m_race;
    /// The latest view of each round, by its number.
    QMap<int, QJsonObject> m_reported;
    chin::Racer m_own;
    chin::Phase m_phase = chin::Phase::Ready;
    Rows<RacerRow> m_racers{this};
    Rows<chin::RacedFace> m_missed{this};
};

} // namespace parlour
