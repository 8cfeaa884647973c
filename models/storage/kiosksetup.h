// All that staff have chosen for a kiosk, and what follows from it.
#pragma once

#include "packs/translation.h"
#include "storage/packs.h"
#include "storage/playerid.h"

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

/// A place on the home page, at a touch of which a game begins.
struct KioskTile
{
    QString id;
    QString game;
    QString mode;
    /// Empty if the mode takes none.
    QString pack;
    QJsonObject options;
    /// A bot or a second visitor, if the mode needs two.
    std::optional<PlayerId> opponent;
    // Each is empty for the pack's, or else the game's.
    QString title;
    /// A media hash.
    QString picture;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id, json::Required);
        field("game", self.game, json::Required);
        field("mode", self.mode, json::Required);
        field("pack", self.pack);
        field("options", self.options);
        field("opponent", self.opponent);
        field("title", self.title);
        field("picture", self.picture);
    }
};

/// What a visitor may put on a board. A made-up name is always on offer too.
enum class BoardNames { Initials, Full, NoScores };

constexpr auto jsonNames(BoardNames)
{
    return std::array{"initials", "full", "noScores"};
}

struct KioskSetup
{
    static constexpr int newestFormat = 2;
    static constexpr int longestTitle = 40;
    static constexpr int longestWelcome = 300;
    static constexpr int mostTiles = 12;
    static constexpr int mostPictures = 24;
    /// Its name among the settings.
    static constexpr char setting[] = "kiosk/setup";

    int format = newestFormat;
    QString title;
    QString welcome;
    /// Of the texts(), by language and then by place.
    Translations translations;
    /// For the attract screen, as media hashes. Empty for those of the venue's packs.
    QStringList pictures;
    /// If there are none, visitors choose among all that is not withheld.
    QList<KioskTile> tiles;
    /// A PNG or JPEG in Base64.
    QString logo;
    /// As #rrggbb, or empty for Parlour's own.
    QString tableColour;
    QString accentColour;
    /// "game:ID", "mode:GAME/MODE" and "pack:ID". What is new is offered until it is listed here.
    QStringList withheld;
    /// Visitors may host a party for their phones.
    bool parties = false;
    BoardNames names = BoardNames::Initials;
    /// A name goes at the end of so many days, of which that of its score is the first.
    int nameDays = 30;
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

    /// What staff have written, each with its place: "title", "welcome", or a tile's id.
    QList<std::pair<QString, QString>> texts() const;
    /// The text at such a place, in the language if it has been translated.
    QString textIn(const QString &language, const QString &place) const;
    /// The hashes of all the media that it shows.
    QStringList allPictures() const;

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format, json::Required);
        field("title", self.title);
        field("welcome", self.welcome);
        field("translations", self.translations);
        field("pictures", self.pictures);
        field("tiles", self.tiles);
        field("logo", self.logo);
        field("tableColour", self.tableColour);
        field("accentColour", self.accentColour);
        field("withheld", self.withheld);
        field("parties", self.parties);
        field("names", self.names);
        field("nameDays", self.nameDays);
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

/// In the newest format. Staff who had chosen what to offer are not given more by an update.
KioskSetup upToDate(KioskSetup setup);

bool isOpenAt(const QList<OpeningHours> &hours, const QDateTime &localTime);

} // namespace parlour
