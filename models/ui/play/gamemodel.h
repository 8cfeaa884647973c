// The base of each game's model, which turns a session's views into properties, rows and signals.
#pragma once

#include "ui/play/session.h"

namespace parlour {

/// For a clock on the screen. 0 where there is none.
inline int wholeSeconds(std::optional<Millis> length)
{
    return int(length.value_or(Millis(0)) / std::chrono::seconds(1));
}

class GameModel : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(
        parlour::Session *session READ session WRITE setSession NOTIFY sessionChanged REQUIRED)
    /// The whole seconds on the game's stopwatch, if it has one.
    Q_PROPERTY(int seconds READ seconds NOTIFY secondsChanged)

public:
    using QObject::QObject;

    Session *session() const { return m_session; }
    void setSession(Session *session);
    int seconds() const { return m_seconds; }

signals:
    void sessionChanged();
    void secondsChanged();
    /// A match began or was resumed.
    void began();

protected:
    /// With `fresh`, the view does not follow from the last one, so nothing has just happened.
    virtual void show(const QJsonObject &view, bool fresh) = 0;

    /// The last move sent was refused. Session::refused() has the reason.
    virtual void refuse() {}

    /// See Session::leaving().
    virtual void wrapUp() {}

    bool isOwn(Seat seat) const { return m_session && m_session->ownSeats().contains(seat); }

    /// Plays for that seat if it is played from here, or else for the first that is, so that the
    /// rules can say why not.
    void play(Seat seat, const json::Record auto &move) { send(seat, json::write(move)); }

    /// Empty, and the player is told, if a host has sent something else.
    template<json::Record View>
    std::optional<View> read(const QJsonObject &view) const
    {
        const Expected<View> typed = json::read<View>(view);
        if (!typed)
            m_session->noteUnreadableView(typed.error());
        return typed ? std::optional(*typed) : std::nullopt;
    }

    /// Keeps `seconds` in step with this stopwatch.
    void watch(const Stopwatch &stopwatch);

private:
    void send(Seat seat, const QJsonObject &move);

    QPointer<Session> m_session;
    int m_seconds = 0;
    int m_watches = 0;
};

} // namespace parlour
