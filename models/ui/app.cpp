#include "ui/app.h"

#include "ui/inbox.h"
#include "ui/services.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QStyleHints>
#include <QWindow>

namespace parlour {

App::App(QQmlEngine *engine)
    : m_engine(*engine)
    , m_services(Services::of(engine))
{
    connect(&m_services.database, &Database::failed, this, &App::report);
    m_services.database.opening().then(this, [this](const Opening &opening) {
        if (opening.condition != Condition::Sound)
            report(opening.message);
    });

    connect(&m_services.database, &Database::changed, this, &App::loadPackTitles);
    loadPackTitles();

    const QInputMethod *input = QGuiApplication::inputMethod();
    const auto follow = [this, input] {
        placeKeyboard(input->isVisible() ? input->keyboardRectangle() : QRectF());
    };
    connect(input, &QInputMethod::visibleChanged, this, follow);
    connect(input, &QInputMethod::keyboardRectangleChanged, this, follow);
}

App *App::create(QQmlEngine *engine, QJSEngine *)
{
    return new App(engine);
}

QString App::version() const
{
    return QCoreApplication::applicationVersion();
}

QString App::startGame() const
{
    return m_services.launch.game;
}

bool App::usesQtKeyboard() const
{
    const auto hasModule = [](const QString &imports) {
        return QFile::exists(imports + "/QtQuick/VirtualKeyboard/qmldir");
    };
    return qgetenv("QT_IM_MODULE") == "qtvirtualkeyboard"
        && std::ranges::any_of(m_engine.importPathList(), hasModule);
}

void App::takeRequests()
{
    const Launch &launch = m_services.launch;
    if (launch.kiosk)
        return;

    if (!launch.link.isEmpty())
        emit linkWanted(launch.link);
    if (!launch.file.isEmpty())
        emit fileWanted(launch.file);

    qGuiApp->installEventFilter(this);
    m_services.database.opening().then(this, [this](const Opening &opening) {
        if (opening.condition == Condition::Sound || opening.condition == Condition::Damaged)
            connect(new Inbox(m_services.launch.dataFolder, this), &Inbox::received, this,
                    &App::request);
    });
}

// On macOS and phones a double-click comes as an event, not on the command line.
bool App::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    const QUrl url = static_cast<QFileOpenEvent *>(event)->url();
    request(url.isLocalFile() ? url.toLocalFile() : url.toString());
    return true;
}

void App::request(const QString &item)
{
    if (QDir::isAbsolutePath(item))
        emit fileWanted(item);
    else
        emit linkWanted(item);
}

int App::doubleTapTime()
{
    return QGuiApplication::styleHints()->mouseDoubleClickInterval();
}

// Where the system shrinks the window for the keyboard, nothing is covered.
void App::placeKeyboard(const QRectF &keyboard)
{
    const QWindow *window = QGuiApplication::focusWindow();
    const double covered = window && !keyboard.isEmpty() ? window->height() - keyboard.top() : 0;
    m_keyboardHeight = std::max(covered, 0.0);
    emit keyboardHeightChanged();
}

void App::loadPackTitles()
{
    m_services.packs.list().then(this, [this](const QList<PackSummary> &packs) {
        QVariantMap titles;
        for (const PackSummary &pack : packs)
            titles.insert(pack.id, pack.title);
        if (std::exchange(m_packTitles, titles) != titles)
            emit packTitlesChanged();
    });
}

void App::report(const QString &message)
{
    if (m_recentlyReported.contains(message))
        return;

    m_recentlyReported.append(message);
    m_services.clock.after(std::chrono::minutes(1), this,
                           [this] { m_recentlyReported.removeFirst(); });
    emit troubled(message);
}

} // namespace parlour
