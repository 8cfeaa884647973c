#include "ui/app/engine.h"

#include "ui/app/models.h"
#include "ui/media/pictureproviders.h"

#include <QFontDatabase>
#include <QNetworkAccessManager>
#include <QQmlComponent>
#include <QQmlNetworkAccessManagerFactory>
#include <QQuickWindow>

namespace parlour {

namespace {

/// Fails every request, so that no text or picture from a stranger can make QML fetch anything.
class NoNetwork final : public QNetworkAccessManager
{
public:
    using QNetworkAccessManager::QNetworkAccessManager;

protected:
    QNetworkReply *createRequest(Operation, const QNetworkRequest &, QIODevice *) override
    {
        return QNetworkAccessManager::createRequest(GetOperation,
                                                    QNetworkRequest(QUrl("refused:")));
    }
};

class NoNetworkFactory final : public QQmlNetworkAccessManagerFactory
{
public:
    QNetworkAccessManager *create(QObject *parent) override { return new NoNetwork(parent); }
};

void loadFonts()
{
    if (QFontDatabase::hasFamily("Nunito Black"))
        return;
    QFontDatabase::addApplicationFont(":/art/fonts/700Bold.ttf");
    QFontDatabase::addApplicationFont(":/art/fonts/900Black.ttf");
}

} // namespace

void prepareEngine(QQmlEngine &engine, Services &services)
{
    static NoNetworkFactory noNetwork;

    loadFonts();
    // Qt's shared texture for small pictures would be larger than the window, and mostly empty.
    qputenv("QSG_ATLAS_WIDTH", "512");
    qputenv("QSG_ATLAS_HEIGHT", "512");

    engine.setNetworkAccessManagerFactory(&noNetwork);
    engine.addImportPath("qrc:/qt/qml");
    new Models(services, engine);
    engine.addImageProvider("art", new ArtProvider);
    engine.addImageProvider("pack", new PackPictureProvider(services.media));
    engine.addImageProvider("file", new FileProvider);
    engine.addImageProvider("logo", new LogoProvider(services.settings));
    engine.addImageProvider("qr", new QrProvider);
}

QQuickWindow *loadMainWindow(QQmlApplicationEngine &engine, Services &services)
{
    prepareEngine(engine, services);
    const QUrl main("qrc:/qt/qml/Parlour/Main.qml");

    // Qt loads the graphics driver with its first window, and can read the pages on another thread
    // meanwhile. That thread would wait for this one at a module's first import, so those go first.
    const QQmlComponent imports(&engine, QUrl("qrc:/qt/qml/Parlour/controls/Line.qml"));
    const QQmlComponent pages(&engine, main, QQmlComponent::Asynchronous);
    {
        const QQuickWindow first;
    }

    engine.load(main);
    return qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
}

} // namespace parlour
