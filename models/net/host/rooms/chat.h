// A room's latest lines of chat, numbered so that a client can catch up.
#pragma once

#include "net/protocol/messages.h"
#include "tables/clock.h"

namespace parlour::host {

enum class Event {
    Joined,
    Left,
    Sat,
    Removed,
    TimedOut,
    Stalled,
    Won,
    Shared,
    Drawn,
    Lost,
    Stopped,
    Rematch
};

constexpr auto jsonNames(Event)
{
    return std::array{"joined", "left",   "sat",   "removed", "timed-out", "stalled",
                      "won",    "shared", "drawn", "lost",    "stopped",   "rematch"};
}

class Chat
{
public:
    Chat(const QList<QJsonObject> &stored, const Clock &clock);

    /// The text on one line, with nothing that could disturb the text around it, or why it will not
    /// do.
    static Expected<QString> checked(const QString &text);

    void say(const protocol::Person &speaker, const QString &text);
    /// A line from BOT.
    void announce(Event event, const QString &about = {});

    int lastNumber() const { return m_lines.isEmpty() ? 0 : m_lines.last().number; }
    QList<protocol::ChatLine> linesAfter(int number) const;

    /// The lines that have been added since the last call, by number.
    QMap<int, QJsonObject> takeUnsaved();

private:
    void add(protocol::ChatLine line);

    const Clock &m_clock;
    QList<protocol::ChatLine> m_lines;
    QMap<int, QJsonObject> m_unsaved;
};

} // namespace parlour::host
