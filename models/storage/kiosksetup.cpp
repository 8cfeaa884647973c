#include "storage/kiosksetup.h"

#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

std::optional<QString> faultInTexts(const KioskSetup &setup)
{
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
    QList<std::pair<QString, QString>> texts = setup.texts();
    for (const QMap<QString, QString> &table : setup.translations) {
        for (const QString &place : table.keys())
            texts.append({place, table[place]});
    }
    for (const auto &[place, text] : std::as_const(texts)) {
        if (place == "welcome" && text.size() > KioskSetup::longestWelcome)
            return Tr::tr("The welcome can have up to %1 letters.").arg(KioskSetup::longestWelcome);
        if (place != "welcome"
            && (text.size() > KioskSetup::longestTitle || std::ranges::any_of(text, isControl)))
            return Tr::tr("The title must be one line of up to %1 letters.")
                .arg(KioskSetup::longestTitle);
    }
    return std::nullopt;
}

std::optional<QString> faultIn(const KioskSetup &setup)
{
    static const QRegularExpression colour("^(#[0-9a-fA-F]{6})?\\z");
    const auto isIdleTime = [](int seconds) { return seconds >= 10 && seconds <= 3600; };
    const auto isDay = [](const OpeningHours &day) {
        return std::min(day.opens, day.closes) >= 0
            && std::max(day.opens, day.closes) < OpeningHours::wholeDay;
    };

    if (setup.tiles.size() > KioskSetup::mostTiles)
        return Tr::tr("The home page has room for %1 tiles.").arg(KioskSetup::mostTiles);
    if (setup.pictures.size() > KioskSetup::mostPictures
        || !std::ranges::all_of(setup.allPictures(), isMediaHash))
        return Tr::tr("The welcome screen takes up to %1 pictures.").arg(KioskSetup::mostPictures);
    if (setup.nameDays < 1 || setup.nameDays > 366)
        return Tr::tr("A name can stay for 1 to 366 days.");
    if (!setup.tableColour.contains(colour) || !setup.accentColour.contains(colour))
        return Tr::tr("Write a colour as # and six digits or letters, such as #1c4468.");
    if (!isIdleTime(setup.idleSeconds) || !isIdleTime(setup.readingSeconds))
        return Tr::tr("An idle time can be from 10 to 3600 seconds.");
    if (!setup.hours.isEmpty()
        && (setup.hours.size() != 7 || !std::ranges::all_of(setup.hours, isDay)))
        return Tr::tr("Opening hours need seven days, with times from 0 to 1439 minutes.");
    if (setup.volumePercent < 0 || setup.volumePercent > 100)
        return Tr::tr("The volume can be from 0 to 100.");
    return faultInTexts(setup);
}

} // namespace

QList<std::pair<QString, QString>> KioskSetup::texts() const
{
    QList<std::pair<QString, QString>> all{{"title", title}, {"welcome", welcome}};
    for (const KioskTile &tile : tiles)
        all.append({tile.id, tile.title});
    all.removeIf([](const auto &text) { return text.second.trimmed().isEmpty(); });
    return all;
}

QString KioskSetup::textIn(const QString &language, const QString &place) const
{
    const QString translation = translations.value(language).value(place).trimmed();
    for (const auto &[at, text] : texts()) {
        if (at == place)
            return translation.isEmpty() ? text : translation;
    }
    const bool isUntitledTile = std::ranges::count(tiles, place, &KioskTile::id) > 0;
    return isUntitledTile ? translation : QString();
}

QStringList KioskSetup::allPictures() const
{
    QStringList hashes = pictures;
    for (const KioskTile &tile : tiles) {
        if (!tile.picture.isEmpty())
            hashes.append(tile.picture);
    }
    hashes.removeDuplicates();
    return hashes;
}

Expected<KioskSetup> readKioskSetup(const QJsonObject &object)
{
    if (const int format = object["format"].toInt(); format > KioskSetup::newestFormat)
        return Error{Tr::tr("This set-up has format %1, which needs a newer Parlour.").arg(format)};

    Expected<KioskSetup> setup = json::read<KioskSetup>(object);
    if (const std::optional<QString> fault = setup ? faultIn(*setup) : std::nullopt)
        return Error{*fault};
    return setup;
}

KioskSetup upToDate(KioskSetup setup)
{
    if (setup.format < 2 && !setup.withheld.isEmpty())
        setup.withheld += QStringList{"game:quiz", "pack:family-quiz", "pack:first-quiz",
                                      "pack:animal-chins", "pack:teddy-moon"};
    setup.format = KioskSetup::newestFormat;
    return setup;
}

bool isOpenAt(const QList<OpeningHours> &hours, const QDateTime &localTime)
{
    const auto covers = [&](QDate date, int minute) {
        const OpeningHours day = hours[date.dayOfWeek() - 1];
        const int end = day.closes + (day.closes <= day.opens ? OpeningHours::wholeDay : 0);
        return day.open && minute >= day.opens && minute < end;
    };
    const int minute = localTime.time().hour() * 60 + localTime.time().minute();
    return hours.isEmpty() || covers(localTime.date(), minute)
        || covers(localTime.date().addDays(-1), minute + OpeningHours::wholeDay);
}

} // namespace parlour
