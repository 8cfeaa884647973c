// A room's latest lines of chat, numbered so that a client can catch up.
#pragma once

#include "net/protocol/messages.h"
#include "storage/rooms.h"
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
    Rematch,
    Cleared,
    ManyWon,
    TeamWon,
    TeamsLevel,
    Ended
};

constexpr auto jsonNames(Event)
{
    return std::array{"joined",  "left",     "sat",      "removed",     "timed-out", "stalled",
                      "won",     "shared",   "drawn",    "lost",        "stopped",   "rematch",
                      "cleared", "many-won", "team-won", "teams-level", "ended"};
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

    /// Forgets all that has been said. Add a line before the next commit, to carry the numbers on.
    void clear();
    /// Takes back all that they have said, and every line that has their name in it.
    void forget(const protocol::Person &person);
    /// It changes whenever lines are taken back, and is 0 while none has been.
    int revision() const { return m_revision; }
    protocol::Unsaid unsaid() const;

    /// What is stored in the place of a line whose words are not to be kept. Nobody is sent it.
    static QJsonObject blank(int number);

    int lastNumber() const { return m_lines.isEmpty() ? m_clearedTo : m_lines.last().number; }
    QList<protocol::ChatLine> linesAfter(int number) const;

    /// What has changed since the last call. Without `withWords`, each line is stored as a blank.
    void takeChanges(RoomChanges &changes, bool withWords);

private:
    void add(protocol::ChatLine line);

    const Clock &m_clock;
    QList<protocol::ChatLine> m_lines;
    QList<protocol::ChatLine> m_unsaved;
    int m_clearedTo = 0;
    QList<int> m_blanked;
    int m_revision = 0;
};

} // namespace parlour::host
