// What a Quest player chooses, sends and sees. Pictures and sounds are media hashes, and texts
// still hold {name}: the adventurer's name is not part of the rules.
#pragma once

#include "games/game.h"
#include "packs/campaign.h"

namespace parlour::quest {

struct Options
{
    /// Empty for the campaign's first.
    QString heroClass;

    static void fields(auto &self, auto &&field) { field("class", self.heroClass); }
};

enum class Action { Enter, Leave, Choose, Proceed };

constexpr auto jsonNames(Action)
{
    return std::array{"enter", "leave", "choose", "proceed"};
}

struct Move
{
    Action action = Action::Proceed;
    /// The quest to enter or the choice to make, by its place in the view's list.
    int index = 0;

    static void fields(auto &self, auto &&field)
    {
        field("action", self.action, json::Required);
        field("index", self.index);
    }
};

enum class Phase { Map, Scene, Result, End };

constexpr auto jsonNames(Phase)
{
    return std::array{"map", "scene", "result", "end"};
}

/// A stat and its value, or an item. In a result, `amount` is the change.
struct Holding
{
    QString name;
    QString picture;
    int amount = 0;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("picture", self.picture);
        field("amount", self.amount);
    }
};

struct Pin
{
    QString title;
    campaign::Position position;
    bool finished = false;
    /// Why it is locked, or empty.
    QString needs;
    /// The pins of its prerequisites.
    QList<int> after;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("position", self.position);
        field("finished", self.finished);
        field("needs", self.needs);
        field("after", self.after);
    }
};

struct ChoiceView
{
    QString text;
    /// Why it is locked, or empty.
    QString needs;
    /// The chance of passing its check, in per cent, or -1 if it has none.
    int odds = -1;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("needs", self.needs);
        field("odds", self.odds);
    }
};

struct Roll
{
    QList<int> dice;
    int bonus = 0;
    QString bonusName;
    int target = 0;
    bool passed = true;

    static void fields(auto &self, auto &&field)
    {
        field("dice", self.dice);
        field("bonus", self.bonus);
        field("bonusName", self.bonusName);
        field("target", self.target);
        field("passed", self.passed);
    }
};

/// A scene before its choice, or the result of that choice.
struct PageView
{
    QString title;
    QString picture;
    QString ambience;
    QString actionSound;
    QString text;
    QList<ChoiceView> choices;
    bool canLeave = false;

    QString chosen;
    Roll roll;
    QList<Holding> statChanges;
    QList<Holding> itemChanges;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("picture", self.picture);
        field("ambience", self.ambience);
        field("actionSound", self.actionSound);
        field("text", self.text);
        field("choices", self.choices);
        field("canLeave", self.canLeave);
        field("chosen", self.chosen);
        field("roll", self.roll);
        field("statChanges", self.statChanges);
        field("itemChanges", self.itemChanges);
    }
};

struct Step
{
    QString quest;
    QString choice;

    static void fields(auto &self, auto &&field)
    {
        field("quest", self.quest);
        field("choice", self.choice);
    }
};

struct EndView
{
    QString title;
    QString picture;
    QString text;
    QStringList fate;
    QList<Step> path;
    /// The title of each of the campaign's endings by id, for naming those found before.
    QMap<QString, QString> endings;
    /// The ids of those that count towards the total only once they are found.
    QStringList standIns;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("picture", self.picture);
        field("text", self.text);
        field("fate", self.fate);
        field("path", self.path);
        field("endings", self.endings);
        field("standIns", self.standIns);
    }
};

struct View
{
    Phase phase = Phase::Map;
    QString heroClass;
    QList<Holding> stats;
    QList<Holding> items;
    QString map;
    QList<Pin> pins;
    std::optional<PageView> page;
    std::optional<EndView> end;

    static void fields(auto &self, auto &&field)
    {
        field("phase", self.phase);
        field("class", self.heroClass);
        field("stats", self.stats);
        field("items", self.items);
        field("map", self.map);
        field("pins", self.pins);
        field("page", self.page);
        field("end", self.end);
    }
};

} // namespace parlour::quest
