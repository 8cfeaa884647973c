// A room's vote in Quest, for QML. QuestModel has the story.
#pragma once

#include "games/quest/view.h"
#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct BallotRow
{
    QString words;
    int odds = -1;
    /// -1 while they are not told.
    int votes = -1;
    bool picked = false;
    /// At the reveal: it has won, or is level at the top and may yet.
    bool leading = false;
    QString cost;

    static void fields(auto &self, auto &&field)
    {
        field("words", self.words);
        field("odds", self.odds);
        field("votes", self.votes);
        field("picked", self.picked);
        field("leading", self.leading);
        field("cost", self.cost);
    }
};

class VoteModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    // See quest::VoteView.
    Q_PROPERTY(QString phase READ phase NOTIFY changed)
    /// What `seconds` will be when this phase ends, or 0 if it has no clock.
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(parlour::RowList *ballot READ ballot CONSTANT)
    Q_PROPERTY(int playing READ playing NOTIFY changed)
    Q_PROPERTY(int cast READ cast NOTIFY changed)
    Q_PROPERTY(bool voting READ voting NOTIFY changed)
    Q_PROPERTY(bool canVote READ canVote NOTIFY changed)
    /// "open" while a tie waits for the host, then "host" or "lot". Empty if there was none.
    Q_PROPERTY(QString tie READ tie NOTIFY changed)

public:
    using GameModel::GameModel;

    Q_INVOKABLE void vote(int choice) { play(0, quest::Vote{choice, m_view.round}); }

    QString phase() const { return json::nameOf(m_view.phase); }
    int length() const { return wholeSeconds(m_view.length); }
    RowList *ballot() { return &m_ballot; }
    int playing() const { return m_view.playing; }
    int cast() const;
    bool voting() const { return m_view.voting; }
    bool canVote() const
    {
        return m_view.phase == rounds::Phase::Asking && voting() && !m_view.own;
    }
    QString tie() const;

signals:
    void changed();
    /// A vote has opened, or closed.
    void movedOn();

private:
    void show(const QJsonObject &view, bool fresh) override;

    quest::VoteView m_view;
    Rows<BallotRow> m_ballot{this};
};

} // namespace parlour
