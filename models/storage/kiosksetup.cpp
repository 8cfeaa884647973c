#include "storage/kiosksetup.h"

#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour {

namespace {

std::optional<QString> faultIn(const KioskSetup &setup)
{
    static const QRegularExpression colour("^(#[0-9a-fA-F]{6})?\\z");
    const auto isIdleTime = [](int seconds) { return seconds >= 10 && seconds <= 3600; };
    const auto isDay = [](const OpeningHours &day) {
        return std::min(day.opens, day.closes) >= 0
            && std::max(day.opens, day.closes) < OpeningHours::wholeDay;
    };
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };

    if (setup.title.size() > KioskSetup::longestTitle
        || std::ranges::any_of(setup.title, isControl))
        return Tr::tr("The title must be one line of up to %1 letters.")
            .arg(KioskSetup::longestTitle);
    if (!setup.tableColour.contains(colour) || !setup.accentColour.contains(colour))
        return Tr::tr("Write a colour as # and six digits or letters, such as #1c4468.");
    if (!isIdleTime(setup.idleSeconds) || !isIdleTime(setup.readingSeconds))
        return Tr::tr("An idle time can be from 10 to 3600 seconds.");
    if (!setup.hours.isEmpty()
        && (setup.hours.size() != 7 || !std::ranges::all_of(setup.hours, isDay)))
        return Tr::tr("Opening hours need seven days, with times from 0 to 1439 minutes.");
    if (setup.volumePercent < 0 || setup.volumePercent > 100)
        return Tr::tr("The volume can be from 0 to 100.");
    return std::nullopt;
}

} // namespace

Expected<KioskSetup> readKioskSetup(const QJsonObject &object)
{
    if (const int format = object["format"].toInt(); format > KioskSetup::newestFormat)
        return Error{Tr::tr("This set-up has format %1, which needs a newer Parlour.").arg(format)};

    Expected<KioskSetup> setup = json::read<KioskSetup>(object);
    if (const std::optional<QString> fault = setup ? faultIn(*setup) : std::nullopt)
        return Error{*fault};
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
