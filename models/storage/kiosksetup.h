// All that staff have chosen for a kiosk, and what follows from it.
#pragma once

#include "storage/packs.h"

#include <QDateTime>

namespace parlour {

/// One day's opening hours, in minutes after its midnight.
struct OpeningHours
{
    static constexpr int wholeDay = 24 * 60;

    bool open = true;
    int opens = 9 * 60;
    /// One that is not after `opens` is on the next day.
    int closes = 17 * 60;

    static void fields(auto &self, auto &&field)
    {
        field("open", self.open, json::Required);
        field("opens", self.opens, json::Required);
        field("closes", self.closes, json::Required);
    }
};

struct KioskSetup
{
    static constexpr int newestFormat = 1;
    static constexpr int longestTitle = 40;
    /// Its name among the settings.
    static constexpr char setting[] = "kiosk/setup";

    int format = newestFormat;
    QString title;
    /// A PNG or JPEG in Base64.
    QString logo;
    /// As #rrggbb, or empty for Parlour's own.
    QString tableColour;
    QString accentColour;
    /// "game:ID", "mode:GAME/MODE" and "pack:ID". What is new is offered until it is listed here.
    QStringList withheld;
    /// Visitors may host a party for their phones.
    bool parties = false;
    int idleSeconds = 60;
    int readingSeconds = 180;
    /// From Monday to Sunday, or empty if it is always open.
    QList<OpeningHours> hours;
    int volumePercent = 60;
    /// A visit starts in the first. Empty for all, with the system's first.
    QStringList languages;
    /// The venue's server and key, if it is enrolled.
    QString server;
    QString venueKey;

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format, json::Required);
        field("title", self.title);
        field("logo", self.logo);
        field("tableColour", self.tableColour);
        field("accentColour", self.accentColour);
        field("withheld", self.withheld);
        field("parties", self.parties);
        field("idleSeconds", self.idleSeconds, json::Required);
        field("readingSeconds", self.readingSeconds, json::Required);
        field("hours", self.hours);
        field("volumePercent", self.volumePercent, json::Required);
        field("languages", self.languages);
        field("server", self.server);
        field("venueKey", self.venueKey);
    }
};

/// The set-up, or what is wrong with it.
Expected<KioskSetup> readKioskSetup(const QJsonObject &object);

bool isOpenAt(const QList<OpeningHours> &hours, const QDateTime &localTime);

} // namespace parlour
