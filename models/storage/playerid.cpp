#include "storage/playerid.h"

#include <array>

namespace parlour {

namespace {

/// In the order of PlayerId::Kind. A detail follows those that end in a colon.
constexpr std::array playerPrefixes{"person", "bot:", "profile:", "player:", "solo", "group", ""};

} // namespace

PlayerId PlayerId::fromText(const QString &text)
{
    const qsizetype afterColon = text.indexOf(':') + 1;
    const QString prefix = afterColon > 0 ? text.first(afterColon) : text;
    for (size_t kind = 0; kind < playerPrefixes.size(); ++kind) {
        if (prefix == QLatin1String(playerPrefixes[kind]))
            return PlayerId(Kind(kind), text.mid(prefix.size()));
    }
    return PlayerId(Kind::Unknown, text);
}

QString PlayerId::toText() const
{
    return QLatin1String(playerPrefixes[size_t(m_kind)]) + m_detail;
}

} // namespace parlour
