// A knock-out, for QML: its bracket, and a session for the bout that this screen follows.
#pragma once

#include "games/knockout/view.h"
#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct PairingRow
{
    /// Counted from the first round that is on show.
    int column = 0;
    int place = 0;
    /// By side. A name is empty while it is not known.
    QStringList names;
    QStringList avatars;
    QVariantList members;
    /// Sides, or -1.
    int winner = -1;
    int own = -1;
    bool bye = false;

    static void fields(auto &self, auto &&field)
    {
        field("column", self.column);
        field("place", self.place);
        field("names", self.names);
        field("avatars", self.avatars);
        field("members", self.members);
        field("winner", self.winner);
        field("own", self.own);
        field("bye", self.bye);
    }
};

class KnockoutModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    /// It is given each bout in turn.
    Q_PROPERTY(parlour::Session *bout MEMBER m_bout REQUIRED)
    /// How many rounds of the bracket there is room for.
    Q_PROPERTY(int mostColumns MEMBER m_mostColumns WRITE setMostColumns NOTIFY changed)

    // See knockout::View.
    Q_PROPERTY(QString phase READ phase NOTIFY changed)
    Q_PROPERTY(QString fate READ fate NOTIFY changed)
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    /// What `seconds` will be when this phase or this move runs out, or 0.
    Q_PROPERTY(int length READ length NOTIFY changed)

    /// The last rounds. With `columns` 0 this round is too large for that, and it is all of them.
    Q_PROPERTY(parlour::RowList *pairings READ pairings CONSTANT)
    Q_PROPERTY(int columns READ columns NOTIFY changed)

    Q_PROPERTY(bool hasBout READ hasBout NOTIFY changed)
    /// The side that has gone through, or -1, and the name of how.
    Q_PROPERTY(int winner READ winner NOTIFY changed)
    Q_PROPERTY(QString by READ by NOTIFY changed)
    Q_PROPERTY(bool drawn READ drawn NOTIFY changed)

public:
    using GameModel::GameModel;

    void setMostColumns(int most);
    QString phase() const { return json::nameOf(m_view.phase); }
    QString fate() const { return json::nameOf(m_view.fate); }
    int round() const { return m_view.round; }
    int rounds() const { return m_view.rounds; }
    int length() const;
    RowList *pairings() { return &m_pairings; }
    int columns() const { return m_columns; }
    bool hasBout() const { return m_view.bout.has_value(); }
    int winner() const;
    QString by() const
    {
        return json::nameOf(m_view.bout.value_or(knockout::BoutView()).pairing.by);
    }
    bool drawn() const { return m_view.bout && m_view.bout->drawn; }

signals:
    void changed();

private:
    void show(const QJsonObject &view, bool fresh) override;
    void showBracket();
    void showBout(const knockout::BoutView &bout, bool fresh);

    QPointer<Session> m_bout;
    int m_mostColumns = knockout::View::roundsForPlayers;
    knockout::View m_view;
    /// What tells the game that `m_bout` has from the next.
    QVariantList m_boutShown;
    int m_columns = 0;
    Rows<PairingRow> m_pairings{this};
};

} // namespace parlour
