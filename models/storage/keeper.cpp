#include "storage/keeper.h"

#include "storage/migrations.h"
#include "storage/settings.h"

namespace parlour {

namespace {

const QString keeperSetting = "keeper";
const QString chosenSettings =
    "settings WHERE name NOT IN ('builtInPacks', 'keeper', 'serverAddress')";

bool hasAnyOf(Sql &sql, const QStringList &sources)
{
    return std::ranges::any_of(sources, [&](const QString &rows) {
        return !sql.value("SELECT 1 FROM " + rows + " LIMIT 1").isNull();
    });
}

} // namespace

void claim(Sql &sql, Keeper keeper)
{
    if (readSetting(sql, keeperSetting).isUndefined())
        writeSetting(sql, keeperSetting, json::nameOf(keeper));
}

// Release 0.1.0 left no mark.
std::optional<Keeper> keeperOf(Sql &sql)
{
    constexpr int firstReleasedSchema = 3;
    if (schemaVersion(sql) < firstReleasedSchema)
        return std::nullopt;
    if (const auto marked = json::named<Keeper>(readSetting(sql, keeperSetting).toString()))
        return marked;
    if (hasAnyOf(sql, {"accounts", "venues"}))
        return Keeper::Server;
    if (hasAnyOf(sql, {chosenSettings, "profiles WHERE id <> 'guest'", "usage", "venue_scores",
                       "seats WHERE profile_id IS NOT NULL"}))
        return Keeper::App;
    if (hasAnyOf(sql, {"uptime WHERE stamped_at > 0"}))
        return Keeper::Server;
    return std::nullopt;
}

bool holdsAnyonesData(Sql &sql)
{
    return hasAnyOf(sql, {"matches", "venues", "venue_scores", "usage", "profiles WHERE name <> ''",
                          "packs WHERE built_in = 0", chosenSettings});
}

} // namespace parlour
