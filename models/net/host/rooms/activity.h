// When someone last did something in a room.
#pragma once

#include "net/host/rooms/uptime.h"

namespace parlour::host {

class Activity
{
public:
    Activity(const Uptime &uptime, Millis stored)
        : m_uptime(uptime)
        , m_last(std::min(stored, uptime.now()))
        , m_stored(stored)
    {}

    void note() { m_last = m_uptime.now(); }
    Millis quietFor() const { return m_uptime.now() - m_last; }

    bool needsStoring() const { return m_last > m_stored; }
    /// The time to store. It runs a little ahead, so that not every move has to store it.
    Millis takeForStoring()
    {
        if (needsStoring())
            m_stored = m_last + std::chrono::seconds(15);
        return m_stored;
    }

private:
    const Uptime &m_uptime;
    Millis m_last;
    Millis m_stored;
};

} // namespace parlour::host
