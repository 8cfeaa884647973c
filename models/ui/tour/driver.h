// Uses the app as a person with a screen reader would: it finds controls by their accessible
// names, and sends real input events to the window.
#pragma once

#include "ui/tour/stage.h"

#include <stdexcept>

class QQuickItem;

namespace parlour {

struct DriverFailure : std::runtime_error
{
    explicit DriverFailure(const QString &message)
        : std::runtime_error(message.toStdString())
    {}
};

template<typename T>
T needed(Expected<T> expected)
{
    if (!expected)
        throw DriverFailure(expected.error().message);
    return std::move(*expected);
}

/// A pattern is a whole name or text, in which * stands for anything. What must be there is waited
/// for, and DriverFailure is thrown if it does not come.
class Driver
{
public:
    explicit Driver(Stage &stage)
        : m_stage(stage)
    {}
    virtual ~Driver() = default;

    Stage &stage() const { return m_stage; }

    /// The enabled controls with such a name, as they are now.
    QList<QQuickItem *> findAll(const QString &pattern) const;
    bool has(const QString &pattern) const { return !findAll(pattern).isEmpty(); }
    QQuickItem *await(const QString &pattern);
    static QString nameOf(QQuickItem *item);

    /// All the text that is drawn.
    QStringList texts() const;
    bool shows(const QString &pattern) const;
    void awaitText(const QString &pattern);

    void press(const QString &pattern);
    void press(QQuickItem *item);
    /// Presses there, and lets go once the condition holds.
    void hold(QPoint place, const std::function<bool()> &until);
    /// Replaces the text of the field that has the focus.
    void type(const QString &text);
    virtual void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});

    /// Moves the game's clock on.
    void pass(Millis duration);

    /// Lets the database, the bots and the layout catch up.
    void sync();
    /// Waits for the next frame, by when all is laid out.
    void drawFrame();
    /// Waits until the window has stopped drawing. Returns false if it does not.
    bool settle();
    void waitUntil(const std::function<bool()> &condition, const QString &what);

protected:
    /// Presses or lets go. Tests override these two to tap, or to use the keyboard.
    virtual void point(QPoint place, bool down);
    virtual void activate(QQuickItem *item);

private:
    void pressNow(QQuickItem *item);

    Stage &m_stage;
};

} // namespace parlour
