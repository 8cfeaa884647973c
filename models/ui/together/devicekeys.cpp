#include "ui/together/devicekeys.h"

#include "net/host/secrets.h"
#include "ui/settings/preferences.h"

namespace parlour {

QString deviceKeyFor(const QString &link, Preferences &preferences)
{
    constexpr char setting[] = "room/keys";
    constexpr qsizetype roomsKept = 50;

    // Each is a hash of the link, a space and the key, so that they are no list of where one has
    // been.
    QStringList entries = preferences.recall(setting, {}).toStringList();
    const QString prefix = host::hashOfToken(link) + ' ';
    const QString entry = entries.filter(prefix).value(0, prefix + host::newToken());
    entries.removeAll(entry);
    entries.prepend(entry);
    preferences.remember(setting, entries.mid(0, roomsKept));
    return entry.mid(prefix.size());
}

} // namespace parlour
