// A game of Quest, for QML. Its texts have the adventurer's name filled in.
#pragma once

#include "games/quest/view.h"
#include "ui/bridge/rows.h"
#include "ui/play/gamemodel.h"

namespace parlour {

struct PinRow
{
    quest::Pin pin;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.pin.title);
        field("across", self.pin.position.x);
        field("along", self.pin.position.y);
        field("finished", self.pin.finished);
        field("needs", self.pin.needs);
    }
};

struct ChoiceRow
{
    quest::ChoiceView choice;
    QString cost;

    static void fields(auto &self, auto &&field)
    {
        field("wording", self.choice.text);
        field("needs", self.choice.needs);
        field("odds", self.choice.odds);
        field("picture", self.choice.picture);
        field("cost", self.cost);
    }
};

class QuestModel : public parlour::GameModel
{
    Q_OBJECT
    QML_ELEMENT
    /// "map", "scene", "result" or "end".
    Q_PROPERTY(QString phase READ phase NOTIFY changed)
    Q_PROPERTY(QString heroClass READ heroClass NOTIFY changed)
    /// Nothing is to stand in for a missing picture.
    Q_PROPERTY(bool plain READ plain NOTIFY changed)
    Q_PROPERTY(parlour::RowList *stats READ stats CONSTANT)
    Q_PROPERTY(parlour::RowList *items READ items CONSTANT)
    Q_PROPERTY(QString hero READ hero NOTIFY changed)
    Q_PROPERTY(QString itemNames READ itemNames NOTIFY changed)
    /// Of a stat that is running low, or empty.
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    /// The words of the choices that are open, or on the map the titles of the quests.
    Q_PROPERTY(QStringList ways READ ways NOTIFY changed)

    Q_PROPERTY(QString map READ map NOTIFY changed)
    Q_PROPERTY(parlour::RowList *pins READ pins CONSTANT)
    /// Lines for a map that has no picture, each as [x1, y1, x2, y2] in fractions.
    Q_PROPERTY(QVariantList roads READ roads NOTIFY changed)

    // Of the scene, the result or the ending, by phase.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

    /// A media hash.
    Q_PROPERTY(QString ambience READ ambience NOTIFY changed)
    Q_PROPERTY(parlour::RowList *choices READ choices CONSTANT)
    Q_PROPERTY(bool canLeave READ canLeave NOTIFY changed)

    Q_PROPERTY(QString chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QList<int> dice READ dice NOTIFY changed)
    Q_PROPERTY(QString rollText READ rollText NOTIFY changed)
    Q_PROPERTY(parlour::RowList *statChanges READ statChanges CONSTANT)
    Q_PROPERTY(parlour::RowList *itemChanges READ itemChanges CONSTANT)

    Q_PROPERTY(QString fate READ fate NOTIFY changed)
    Q_PROPERTY(parlour::RowList *path READ path CONSTANT)
    /// The titles of the endings that this player has found, in any game.
    Q_PROPERTY(QStringList endingsFound READ endingsFound NOTIFY endingsChanged)
    Q_PROPERTY(int endingCount READ endingCount NOTIFY endingsChanged)

public:
    using GameModel::GameModel;

    Q_INVOKABLE void enter(int pin) { play(0, quest::Move{quest::Action::Enter, pin}); }
    Q_INVOKABLE void leave() { play(0, quest::Move{quest::Action::Leave}); }
    Q_INVOKABLE void choose(int choice) { play(0, quest::Move{quest::Action::Choose, choice}); }
    Q_INVOKABLE void proceed() { play(0, quest::Move{quest::Action::Proceed}); }

    /// The text with the adventurer's name in place of {name}.
    Q_INVOKABLE QString named(QString text) const;
    /// Such as "Minutes −6". Empty if the choice shows no cost.
    static QString costOf(const quest::ChoiceView &choice);

    QString phase() const { return json::nameOf(m_view.phase); }
    QString heroClass() const { return m_view.heroClass; }
    RowList *stats() { return &m_stats; }
    RowList *items() { return &m_items; }

    bool plain() const { return m_view.plain.value_or(false); }
    QString hero() const;
    QString itemNames() const;
    QString warning() const { return named(m_view.warnings.join(' ')); }
    QStringList ways() const;
    QString map() const;
    RowList *pins() { return &m_pins; }
    QVariantList roads() const;

    QString title() const { return named(m_view.end ? m_end.title : m_page.title); }
    QString picture() const;
    QString text() const { return named(m_view.end ? m_end.text : m_page.text); }

    QString ambience() const { return m_page.ambience; }
    RowList *choices() { return &m_choices; }
    bool canLeave() const { return m_page.canLeave; }

    QString chosen() const { return named(m_page.chosen); }
    QList<int> dice() const { return m_page.roll.dice; }
    QString rollText() const;
    RowList *statChanges() { return &m_statChanges; }
    RowList *itemChanges() { return &m_itemChanges; }

    QString fate() const { return named(m_end.fate.join(' ')); }
    RowList *path() { return &m_path; }
    QStringList endingsFound() const { return m_endingsFound; }
    int endingCount() const { return m_endingCount; }

signals:
    void changed();
    void endingsChanged();
    /// A choice has been made. `sound` is a media hash, or empty.
    void acted(const QString &sound);

private:
    void show(const QJsonObject &view, bool fresh) override;
    void fillRows();
    void findEndings();

    quest::View m_view;
    quest::PageView m_page;
    quest::EndView m_end;
    QStringList m_endingsFound;
    int m_endingCount = 0;
    Rows<quest::Holding> m_stats{this};
    Rows<quest::Holding> m_items{this};
    Rows<quest::Holding> m_statChanges{this};
    Rows<quest::Holding> m_itemChanges{this};
    Rows<PinRow> m_pins{this};
    Rows<ChoiceRow> m_choices{this};
    Rows<quest::Step> m_path{this};
};

} // namespace parlour
