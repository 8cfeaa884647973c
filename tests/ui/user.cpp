#include "ui/user.h"

#include "ui/access/focus.h"
#include "ui/bridge/rows.h"
#include "ui/media/sounds.h"
#include "ui/settings/preferences.h"
#include "ui/tour/kiosktour.h"

#include <QAbstractItemModelTester>
#include <QQmlComponent>
#include <QQuickWindow>

namespace parlour::test {

namespace {

Launch launchFor(const Visit &visit, const QTemporaryDir &folder)
{
    // The sound system may have something to say about a machine with no sound card, and Qt's
    // keyboard about one with no dictionary. Qt 6.4 warns of its own animation driver now and then,
    // and Qt 6.11 of how its own QWebSocket lets go of a socket.
    QTest::failOnWarning(
        QRegularExpression("^(?!.*(PulseAudio|GStreamer|pa_context|ALSA|Hunspell|"
                           "stopAnimationDriver|destroyed signal of QTcpSocket))"));
    const QString path = visit.dataFolder.isEmpty() ? folder.path() : visit.dataFolder;
    Launch launch = visit.kiosk && QDir(path).isEmpty() ? kioskLaunch(path) : tourLaunch(path);
    launch.kiosk = visit.kiosk;
    launch.game = visit.game;
    launch.link = visit.link;
    launch.file = visit.file;
    launch.loopbackOnly = !visit.onNetwork;
    return launch;
}

} // namespace

Surroundings::Surroundings(const Visit &visit)
    : app(launchFor(visit, folder), visit.size)
{}

User::User(const Visit &visit)
    : Surroundings(visit)
    , Driver(app)
    , m_input(visit.input)
{
    if (!QTest::qWaitForWindowActive(app.window))
        throw DriverFailure("The window did not become active.");
    // A kiosk starts each visit from new preferences.
    auto &preferences = app.models.preferences;
    const auto keepStill = [&preferences, still = !visit.animated] {
        preferences.setReducedMotion(still);
    };
    keepStill();
    if (visit.kiosk)
        QObject::connect(&preferences, &Preferences::changed, app.window, keepStill);
    QObject::connect(&app.models.sounds, &Sounds::played, app.window,
                     [this](const QString &name) { heard.append(name); });
    sync();
}

void User::key(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    if (!text.isEmpty()) {
        Driver::key(key, modifiers, text);
        return;
    }
    QTest::keyClick(app.window, key, modifiers);
    if (key != Qt::Key_Tab)
        sync();
}

QObject *User::shared(const QByteArray &name)
{
    QQmlComponent component(&app.engine);
    component.setData(
        "import QtQml\nimport Parlour\nQtObject { property QtObject it: " + name + " }", {});
    return std::unique_ptr<QObject>(component.create())->property("it").value<QObject *>();
}

// A control that has just appeared has no place until the next frame.
QPoint User::centreOf(const QString &pattern)
{
    await(pattern);
    drawFrame();
    return sceneRect(await(pattern)).center().toPoint();
}

QPointingDevice *User::touchScreen() const
{
    static QPointingDevice *const device = QTest::createTouchDevice();
    return device;
}

void User::point(QPoint place, bool down)
{
    if (m_input != Input::Touch)
        QTest::mouseEvent(down ? QTest::MousePress : QTest::MouseRelease, app.window,
                          Qt::LeftButton, {}, place);
    else if (down)
        QTest::touchEvent(app.window, touchScreen()).press(0, place);
    else
        QTest::touchEvent(app.window, touchScreen()).release(0, place);
}

void User::activate(QQuickItem *item)
{
    // There may be several users, each with a window.
    app.window->requestActivate();
    if (!QTest::qWaitForWindowActive(app.window))
        throw DriverFailure("The window did not become active.");

    watchModels();
    if (m_input != Input::Keyboard) {
        Driver::activate(item);
    } else {
        for (int presses = 0; app.window->activeFocusItem() != item; ++presses) {
            if (presses == 200)
                throw DriverFailure("Tab does not reach \"" + nameOf(item) + "\".");
            key(Qt::Key_Tab);
        }
        if (!item->inherits("QQuickTextInput") && !item->inherits("QQuickTextEdit"))
            key(Qt::Key_Space);
    }
}

void User::watchModels()
{
    for (const QQuickItem *item : visibleItems(app.window->contentItem())) {
        auto *rows = item->property("model").value<RowList *>();
        if (rows && !rows->findChild<QAbstractItemModelTester *>())
            new QAbstractItemModelTester(rows, rows);
    }
}

void addInputRows()
{
    QTest::addColumn<Input>("input");
    QTest::newRow("mouse") << Input::Mouse;
    QTest::newRow("touch") << Input::Touch;
    QTest::newRow("keyboard") << Input::Keyboard;
}

} // namespace parlour::test
