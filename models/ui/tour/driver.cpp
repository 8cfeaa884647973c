#include "ui/tour/driver.h"

#include "ui/access/focus.h"

#include <QAccessible>
#include <QDeadlineTimer>
#include <QPointer>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QThreadPool>
#include <QTimer>

using namespace std::chrono_literals;

namespace parlour {

namespace {

/// Only a failure waits this long.
constexpr auto patience = 30s;

QRegularExpression expressionFor(const QString &pattern)
{
    const QString body = QRegularExpression::escape(pattern).replace("\\*", ".*");
    return QRegularExpression(QRegularExpression::anchoredPattern(body),
                              QRegularExpression::DotMatchesEverythingOption);
}

void spin(Millis duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A StackView takes no input while its pages slide, a TapGuard lets none through, and a form
/// that is about to move the focus would cancel a press.
bool isBusy(const QQuickWindow *window)
{
    return std::ranges::any_of(visibleItems(window->contentItem()), [](const QQuickItem *item) {
        return item->property("busy").toBool();
    });
}

} // namespace

QList<QQuickItem *> Driver::findAll(const QString &pattern) const
{
    const QRegularExpression expression = expressionFor(pattern);
    QList<QQuickItem *> items = visibleItems(m_stage.window->contentItem());
    items.removeIf([&](QQuickItem *item) {
        return !item->activeFocusOnTab() || !item->isEnabled()
            || !expression.match(nameOf(item)).hasMatch();
    });
    return items;
}

QQuickItem *Driver::await(const QString &pattern)
{
    QQuickItem *item = nullptr;
    const auto there = [&] {
        item = findAll(pattern).value(0);
        return item && !isBusy(m_stage.window);
    };
    waitUntil(there, "a control named \"" + pattern + '"');
    return item;
}

QString Driver::nameOf(QQuickItem *item)
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
    if (!accessible)
        return {};
    return accessible->text(accessible->state().passwordEdit ? QAccessible::Description
                                                             : QAccessible::Name);
}

QStringList Driver::texts() const
{
    QStringList all;
    for (const QQuickItem *item : visibleItems(m_stage.window->contentItem())) {
        if (item->inherits("QQuickText") || item->inherits("QQuickTextInput")
            || item->inherits("QQuickTextEdit"))
            all.append(item->property("text").toString());
    }
    all.removeAll(QString());
    return all;
}

bool Driver::shows(const QString &pattern) const
{
    return texts().indexOf(expressionFor(pattern)) >= 0;
}

void Driver::awaitText(const QString &pattern)
{
    waitUntil([&] { return shows(pattern); }, "the text \"" + pattern + '"');
}

// A list that reloads meanwhile replaces the control with another of the same name.
void Driver::press(const QString &pattern)
{
    QPointer<QQuickItem> item;
    while (!item) {
        item = await(pattern);
        drawFrame();
    }
    pressNow(item);
}

void Driver::press(QQuickItem *item)
{
    const QPointer guard(item);
    waitUntil([this] { return !isBusy(m_stage.window); }, "the screen to take input");
    drawFrame();
    if (!guard)
        throw DriverFailure("A control went away before it was pressed.");
    pressNow(item);
}

void Driver::pressNow(QQuickItem *item)
{
    Focus::reveal(item);
    if (!QRectF({}, m_stage.window->size()).contains(sceneRect(item).center()))
        throw DriverFailure('"' + nameOf(item) + "\" is off the screen.");
    activate(item);
    sync();
}

void Driver::point(QPoint place, bool down)
{
    QQuickWindow *window = m_stage.window;
    QMouseEvent event(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, place,
                      window->mapToGlobal(place), Qt::LeftButton,
                      down ? Qt::LeftButton : Qt::NoButton, {});
    QCoreApplication::sendEvent(window, &event);
}

void Driver::activate(QQuickItem *item)
{
    const QPoint centre = sceneRect(item).center().toPoint();
    point(centre, true);
    point(centre, false);
}

void Driver::hold(QPoint place, const std::function<bool()> &until)
{
    waitUntil([this] { return !isBusy(m_stage.window); }, "the screen to take input");
    point(place, true);
    waitUntil(until, "a long press to work");
    point(place, false);
}

void Driver::type(const QString &text)
{
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Backspace);
    for (const char32_t code : text.toUcs4())
        key(code == '\n' ? Qt::Key_Return : Qt::Key_unknown, {}, QString::fromUcs4(&code, 1));
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, modifiers, text);
        QCoreApplication::sendEvent(m_stage.window, &event);
    }
}

void Driver::pass(Millis duration)
{
    m_stage.clock.advance(duration);
    sync();
}

void Driver::sync()
{
    // One answer may lead to a further question: a bot moves, the move is saved, a list reloads.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds; ++round) {
        QThreadPool::globalInstance()->waitForDone();
        QEventLoop loop;
        const auto quit = [&](const auto &) { loop.quit(); };
        m_stage.services.database.opening().then(&loop, quit, quit);
        loop.exec();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::drawFrame()
{
    QEventLoop loop;
    QObject::connect(m_stage.window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    m_stage.window->update();
    loop.exec();
}

bool Driver::settle()
{
    QObject context;
    bool drew = true;
    QObject::connect(m_stage.window, &QQuickWindow::frameSwapped, &context, [&] { drew = true; });

    const auto loading = [](const QQuickItem *item) {
        constexpr int imageLoading = 2;
        return item->inherits("QQuickImage") && item->property("status").toInt() == imageLoading;
    };
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        drew = false;
        sync();
        spin(250ms);
        if (!drew && std::ranges::none_of(visibleItems(m_stage.window->contentItem()), loading))
            return true;
    }
    return false;
}

void Driver::waitUntil(const std::function<bool()> &condition, const QString &what)
{
    // Whatever has just appeared gets its stored data before anyone looks further.
    const auto holds = [&] {
        if (!condition())
            return false;
        sync();
        return condition();
    };

    for (const QDeadlineTimer deadline(patience); !holds(); spin(10ms)) {
        if (!deadline.hasExpired())
            continue;
        QStringList controls;
        for (QQuickItem *item : findAll("*"))
            controls.append(nameOf(item));
        throw DriverFailure("Waited in vain for " + what + ".\nControls: " + controls.join(" | ")
                            + "\nTexts: " + texts().join(" | "));
    }
}

} // namespace parlour
