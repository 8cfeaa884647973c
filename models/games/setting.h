// What a lobby offers before a match: each setting is a short list of ways to set some options.
#pragma once

#include "packs/json.h"

namespace parlour {

struct SettingChoice
{
    /// A number, a word for a screen to translate, or a name from the pack.
    QString label;
    QJsonObject options;
    QString about;
    /// What changes the rules, as a word for a screen to translate.
    QString twist;
    /// With it, a mode that has packs of its own is played with the one that is asked for.
    bool takesPack = false;

    static void fields(auto &self, auto &&field)
    {
        field("label", self.label);
        field("options", self.options);
        field("about", self.about);
        field("twist", self.twist);
        field("takesPack", self.takesPack);
    }
};

struct Setting
{
    QString name;
    QList<SettingChoice> choices;
    int usual = 0;
    /// Few will change it.
    bool rare = false;

    /// Its choices are "off" and "on".
    static Setting toggle(const QString &option, bool usual = false);
    /// The usual one is the last that is not over `usual`.
    static Setting among(const QString &option, const QList<int> &values, int usual);
    static Setting among(const QString &option, const QStringList &values);
    /// The steps that are under `most`, and then `most`.
    static QList<int> upTo(int most, QList<int> steps);

    Setting rarely() const { return {name, choices, usual, true}; }

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("choices", self.choices);
        field("usual", self.usual);
        field("rare", self.rare);
    }
};

} // namespace parlour
