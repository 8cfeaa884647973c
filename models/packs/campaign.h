// A Quest campaign as plain data. docs/reference/campaigns.md describes each key.
#pragma once

#include "packs/json.h"

namespace parlour::campaign {

/// A number for each of some stats, by id.
using Amounts = QMap<QString, int>;

struct Stat
{
    QString id;
    QString name;
    QString image;
    int start = 0;
    int min = 0;
    std::optional<int> max;
    int worth = 0;
    /// Each choice says how much of it that choice takes.
    std::optional<bool> showsCost;
    /// It is on show while the stat is at `warnAt` or below.
    QString warning;
    std::optional<int> warnAt;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("name", self.name, json::Required);
        field("image", self.image);
        field("start", self.start);
        field("min", self.min);
        field("max", self.max);
        field("worth", self.worth);
        field("showsCost", self.showsCost);
        field("warning", self.warning);
        field("warnAt", self.warnAt);
    }
};

struct HeroClass
{
    QString id;
    QString name;
    QString description;
    QString image;
    Amounts stats;
    QStringList items;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("name", self.name, json::Required);
        field("description", self.description);
        field("image", self.image);
        field("stats", self.stats);
        field("items", self.items);
    }
};

struct Item
{
    QString id;
    QString name;
    QString image;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("name", self.name, json::Required);
        field("image", self.image);
    }
};

/// Something done, which is never undone.
struct Deed
{
    QString id;
    QString name;
    QString text;
    int worth = 0;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("name", self.name, json::Required);
        field("text", self.text);
        field("worth", self.worth);
    }
};

/// Holds if all its parts do. Of `classes`, any one will do.
struct Condition
{
    QStringList classes;
    QStringList items;
    QStringList deeds;
    Amounts atLeast;
    Amounts atMost;

    static void fields(auto &self, auto &&field)
    {
        field("classes", self.classes);
        field("items", self.items);
        field("deeds", self.deeds);
        field("atLeast", self.atLeast);
        field("atMost", self.atMost);
    }
};

/// What comes of a choice.
struct Consequence
{
    QString result;
    Amounts effects;
    QStringList gain;
    QStringList spend;
    QStringList deeds;
    /// A further scene of the quest. With none, the quest is finished.
    QString next;

    static void fields(auto &self, auto &&field)
    {
        field("result", self.result);
        field("effects", self.effects);
        field("gain", self.gain);
        field("spend", self.spend);
        field("deeds", self.deeds);
        field("next", self.next);
    }
};

struct ClassConsequence
{
    QString heroClass;
    Consequence consequence;

    static void fields(auto &self, auto &&field)
    {
        field("class", self.heroClass, json::Required);
        Consequence::fields(self.consequence, field);
    }
};

/// Two dice, plus a stat if one is named, must reach the target.
struct Check
{
    int target = 7;
    QString stat;
    Consequence failure;

    static void fields(auto &self, auto &&field)
    {
        field("target", self.target, json::Required);
        field("stat", self.stat);
        field("failure", self.failure, json::Required);
    }
};

struct Choice
{
    QString id;
    QString description;
    /// For those who cannot read it.
    QString image;
    Condition needs;
    Consequence consequence;
    QList<ClassConsequence> byClass;
    std::optional<Check> check;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("description", self.description, json::Required);
        field("image", self.image);
        field("needs", self.needs);
        Consequence::fields(self.consequence, field);
        field("byClass", self.byClass);
        field("check", self.check);
    }
};

/// Makes a scene an ending of the story.
struct SceneEnding
{
    QString title;
    bool defeat = false;

    static void fields(auto &self, auto &&field)
    {
        field("title", self.title);
        field("defeat", self.defeat);
    }
};

struct Scene
{
    QString id;
    QString description;
    QString image;
    QList<Choice> choices;
    std::optional<SceneEnding> ending;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("description", self.description);
        field("image", self.image);
        field("choices", self.choices);
        field("ending", self.ending);
    }
};

/// In fractions of the map.
struct Position
{
    double x = 0;
    double y = 0;

    static void fields(auto &self, auto &&field)
    {
        field("x", self.x, json::Required);
        field("y", self.y, json::Required);
    }
};

struct Quest
{
    /// Its id is the quest's.
    Scene opening;
    QString title;
    QString ambience;
    QString actionSound;
    std::optional<Position> position;
    QStringList prerequisites;
    Condition needs;
    QList<Scene> scenes;

    const QString &id() const { return opening.id; }

    static void fields(auto &self, auto &&field)
    {
        Scene::fields(self.opening, field);
        field("title", self.title, json::Required);
        field("ambience", self.ambience);
        field("actionSound", self.actionSound);
        field("position", self.position);
        field("prerequisites", self.prerequisites);
        field("needs", self.needs);
        field("scenes", self.scenes);
    }
};

struct Ending
{
    QString id;
    QString title;
    QString text;
    QString image;
    Condition when;
    /// It ends the game as soon as it holds, not only when no quest is left.
    bool sudden = false;
    bool defeat = false;
    int worth = 0;
    /// Supplied by Parlour, not by pack.json, and so perhaps out of reach.
    bool standIn = false;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("title", self.title, json::Required);
        field("text", self.text);
        field("image", self.image);
        field("when", self.when);
        field("sudden", self.sudden);
        field("defeat", self.defeat);
        field("worth", self.worth);
    }
};

/// Divides a stat's values into bands. Each edge is the lowest value of a band.
struct Bands
{
    QString stat;
    QList<int> edges;

    static void fields(auto &self, auto &&field)
    {
        field("stat", self.stat, json::Required);
        field("edges", self.edges);
    }
};

struct Fate
{
    Bands rows;
    Bands columns;
    QList<QList<QString>> texts;

    static void fields(auto &self, auto &&field)
    {
        field("rows", self.rows, json::Required);
        field("columns", self.columns, json::Required);
        field("texts", self.texts, json::Required);
    }
};

struct Campaign
{
    /// It gets no health, gold, map or picture but those that it names.
    std::optional<bool> plain;
    QString map;
    QList<Stat> stats;
    QList<HeroClass> classes;
    QList<Item> items;
    QList<Deed> deeds;
    QList<Quest> quests;
    QList<Ending> endings;
    std::optional<Fate> fate;

    bool isPlain() const { return plain.value_or(false); }
    /// Otherwise it begins in its one quest.
    bool beginsOnMap() const { return !isPlain() || quests.size() != 1 || !map.isEmpty(); }

    static void fields(auto &self, auto &&field)
    {
        field("plain", self.plain);
        field("map", self.map);
        field("stats", self.stats);
        field("classes", self.classes);
        field("items", self.items);
        field("deeds", self.deeds);
        field("quests", self.quests);
        field("endings", self.endings);
        field("fate", self.fate);
    }
};

inline const QString &idOf(const Quest &quest)
{
    return quest.id();
}

const QString &idOf(const auto &part)
{
    return part.id;
}

/// The place of the first part with this id, or -1.
template<typename T>
int indexOf(const QList<T> &parts, const QString &id)
{
    for (int index = 0; index < parts.size(); ++index) {
        if (idOf(parts[index]) == id)
            return index;
    }
    return -1;
}

/// The part's name, or the id itself if there is no such part.
template<typename T>
QString nameIn(const QList<T> &parts, const QString &id)
{
    const int index = indexOf(parts, id);
    return index < 0 ? id : parts[index].name;
}

} // namespace parlour::campaign
