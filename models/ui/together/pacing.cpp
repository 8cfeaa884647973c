#include "ui/together/pacing.h"

#include "ui/together/currentroom.h"

namespace parlour {

Pacing::Pacing(CurrentRoom &room)
    : m_room(room)
{
    connect(&room, &CurrentRoom::changed, this, &Pacing::update);
}

void Pacing::update()
{
    const client::RoomClient *client = m_room.client();
    const protocol::Update *latest = client && client->update() ? &*client->update() : nullptr;
    m_update = latest ? *latest : protocol::Update();
    m_sheet = m_room.bigScreen() ? MarkSheet() : m_update.marks.value_or(MarkSheet());
    QList<MarkRow> rows;
    for (const Marked &marked : std::as_const(m_sheet.players))
        rows.append({marked, client->match().players.value(marked.seat)});
    m_marks.assign(rows);
    emit changed();
}

bool Pacing::canPause() const
{
    return m_room.owner() && m_room.playing() && m_room.view().canPause;
}

void Pacing::setPaused(bool paused)
{
    m_room.ask({.type = protocol::Ask::Pause, .on = paused});
}

QStringList Pacing::actions() const
{
    QStringList names;
    for (const Cue &cue : m_update.cues)
        names.append(json::nameOf(cue.action));
    return names;
}

QString Pacing::onward() const
{
    const auto found = std::ranges::find_if(m_update.cues, &Cue::goesOn);
    return found == m_update.cues.end() ? QString() : json::nameOf(found->action);
}

void Pacing::follow(const QString &action, int index)
{
    for (const Cue &cue : QList<Cue>(m_update.cues)) {
        if (json::nameOf(cue.action) == action && cue.index.value_or(-1) == index)
            send(cue);
    }
}

void Pacing::accept(int row)
{
    if (const std::optional<Cue> cue = m_sheet.players.value(row).accept)
        send(*cue);
}

void Pacing::send(const Cue &cue)
{
    m_room.ask({.type = protocol::Ask::Next, .match = m_room.matchId(), .move = json::write(cue)});
}

} // namespace parlour
