// Which of a room's members are connected, and since when the others have been away.
#pragma once

#include "packs/json.h"

namespace parlour::host {

class Attendance
{
public:
    void arrive(int member) { m_awaySince.insert(member, std::nullopt); }
    void depart(int member, Millis now) { m_awaySince.insert(member, now); }
    void forget(int member) { m_awaySince.remove(member); }

    bool isHere(int member) const { return !awaySince(member); }
    /// Empty while they are here. Someone who is not in the room has always been away.
    std::optional<Millis> awaySince(int member) const
    {
        return m_awaySince.value(member, Millis::min() / 2);
    }

    bool isDesertedSince(Millis time) const
    {
        return std::ranges::all_of(
            m_awaySince, [time](std::optional<Millis> since) { return since && *since <= time; });
    }

private:
    QMap<int, std::optional<Millis>> m_awaySince;
};

} // namespace parlour::host
