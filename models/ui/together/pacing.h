// How the room's owner runs its match, for QML: the pause, the cues, and everybody's answers.
#pragma once

#include "net/protocol/messages.h"
#include "ui/bridge/rows.h"

namespace parlour {

class CurrentRoom;

struct MarkRow
{
    Marked marked;
    Player player;

    static void fields(auto &self, auto &&field)
    {
        field("member", self.player.member);
        field("name", self.player.name);
        field("points", self.marked.points);
        field("given", self.marked.text);
        field("correct", self.marked.right.value_or(false));
        field("acceptable", self.marked.accept.has_value());
    }
};

class Pacing : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool canPause READ canPause NOTIFY changed)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    /// The names of the actions of Cue that can be followed now.
    Q_PROPERTY(QStringList actions READ actions NOTIFY changed)
    /// The one of them that goes on, or nothing.
    Q_PROPERTY(QString onward READ onward NOTIFY changed)
    Q_PROPERTY(int secondsAdded READ secondsAdded CONSTANT)

    // See MarkSheet. The big screen has none.
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(parlour::RowList *marks READ marks CONSTANT)

public:
    explicit Pacing(CurrentRoom &room);

    bool canPause() const;
    bool paused() const { return m_update.view.paused; }
    void setPaused(bool paused);
    QStringList actions() const;
    QString onward() const;
    static int secondsAdded() { return int(Cue::timeAdded.count()); }
    QString answer() const { return m_sheet.answer; }
    RowList *marks() { return &m_marks; }

    /// `index` is for an action that needs one.
    Q_INVOKABLE void follow(const QString &action, int index = -1);
    /// By its place in `marks`.
    Q_INVOKABLE void accept(int row);

signals:
    void changed();

private:
    void update();
    void send(const Cue &cue);

    CurrentRoom &m_room;
    protocol::Update m_update;
    MarkSheet m_sheet;
    Rows<MarkRow> m_marks{this};
};

} // namespace parlour
