#include "net/host/rooms/chat.h"

#include "net/host/monitor.h"
#include "net/protocol/sentences.h"
#include "packs/tr.h"

#include <QRegularExpression>

namespace parlour::host {

Chat::Chat(const QList<QJsonObject> &stored, const Clock &clock)
    : m_clock(clock)
{
    for (const QJsonObject &object : stored) {
        const Expected<protocol::ChatLine> line = json::read<protocol::ChatLine>(object);
        if (!line)
            monitor::noteDamage("line of chat", line.error());
        // A blank keeps the numbers in step with those that are stored.
        m_lines.append(line ? *line : protocol::ChatLine{object["number"].toInt(lastNumber() + 1)});
    }
    m_revision = int(unsaid().before > 1 || !unsaid().numbers.isEmpty());
}

Expected<QString> Chat::checked(const QString &text)
{
    const auto disturbs = [](QChar letter) {
        const QChar::Direction direction = letter.direction();
        return letter.category() == QChar::Other_Control || direction == QChar::DirRLO
            || direction == QChar::DirLRO;
    };

    const QString line = text.simplified().removeIf(disturbs).trimmed();
    if (line.isEmpty())
        return Error{Tr::tr("Type something first.")};
    if (line.size() > protocol::Request::longestChat)
        return Error{
            Tr::tr("A line can have up to %1 characters.").arg(protocol::Request::longestChat)};
    return line;
}

void Chat::say(const protocol::Person &speaker, const QString &text)
{
    add({.member = speaker.id, .name = speaker.name, .text = text});
}

void Chat::announce(Event event, const QString &about)
{
    add({.name = protocol::ChatLine::botName,
         .text = protocol::announcementText(json::nameOf(event), about),
         .event = json::nameOf(event),
         .about = about});
}

void Chat::add(protocol::ChatLine line)
{
    line.number = lastNumber() + 1;
    line.at = m_clock.wallTime().toMSecsSinceEpoch();
    m_unsaved.append(line);
    m_lines.append(std::move(line));
    if (m_lines.size() > RoomRepository::chatKept)
        m_lines.removeFirst();
}

void Chat::clear()
{
    m_clearedTo = lastNumber();
    m_lines.clear();
    m_unsaved.clear();
    ++m_revision;
}

void Chat::forget(const protocol::Person &person)
{
    const QRegularExpression name("(?<!\\w)" + QRegularExpression::escape(person.name) + "(?!\\w)",
                                  QRegularExpression::CaseInsensitiveOption
                                      | QRegularExpression::UseUnicodePropertiesOption);
    for (QList<protocol::ChatLine> *lines : {&m_lines, &m_unsaved}) {
        for (protocol::ChatLine &line : *lines) {
            if (line.member == person.id || (line.member ? line.text : line.about).contains(name)) {
                m_blanked.append(line.number);
                line = {line.number};
            }
        }
    }
    ++m_revision;
}

// A client may have older lines than are kept here, and the name may be in those too.
protocol::Unsaid Chat::unsaid() const
{
    protocol::Unsaid gone{m_lines.isEmpty() ? lastNumber() + 1 : m_lines.first().number};
    for (const protocol::ChatLine &line : m_lines) {
        if (line.text.isEmpty())
            gone.numbers.append(line.number);
    }
    return gone;
}

QJsonObject Chat::blank(int number)
{
    return json::write(protocol::ChatLine{number});
}

QList<protocol::ChatLine> Chat::linesAfter(int number) const
{
    QList<protocol::ChatLine> lines =
        m_lines.last(std::clamp<qsizetype>(lastNumber() - number, 0, m_lines.size()));
    lines.removeIf([](const protocol::ChatLine &line) { return line.text.isEmpty(); });
    return lines;
}

void Chat::takeChanges(RoomChanges &changes, bool withWords)
{
    for (const int number : std::exchange(m_blanked, {}))
        changes.chatEdits.insert(number, blank(number));
    for (const protocol::ChatLine &line : std::exchange(m_unsaved, {}))
        changes.chat.insert(line.number, withWords ? json::write(line) : blank(line.number));
    if (!changes.chat.isEmpty())
        changes.chatClearedTo = std::exchange(m_clearedTo, 0);
}

} // namespace parlour::host
