#include "support/suite.h"
#include "ui/media/pictureproviders.h"
#include "ui/tour/memorytour.h"
#include "ui/user.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;

class FramesTest : public QObject
{
    Q_OBJECT

    class Counter final : public QQuickImageProvider
    {
    public:
        Counter(std::unique_ptr<QQuickImageProvider> provider, std::atomic_int &count)
            : QQuickImageProvider(Image, provider->flags())
            , m_provider(std::move(provider))
            , m_count(count)
        {}

        QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override
        {
            ++m_count;
            return m_provider->requestImage(id, size, wanted);
        }

    private:
        std::unique_ptr<QQuickImageProvider> m_provider;
        std::atomic_int &m_count;
    };

private slots:
    void tapShowsInTheNextFrame()
    {
        User user({.size = {1280, 800}, .animated = true});
        user.press("Memory*");
        dealLargestBoard(user);
        QVERIFY(user.settle());

        QQuickWindow *window = user.stage().window;
        const QPoint centre = user.centreOf("Card 20, face down");
        const QRect card(centre - QPoint(30, 30), QSize(60, 60));
        const QImage before = window->grabWindow().copy(card);
        QTest::touchEvent(window, user.touchScreen()).press(0, centre).commit(false);
        QVERIFY(window->grabWindow().copy(card) != before);
        QTest::touchEvent(window, user.touchScreen()).release(0, centre);
    }

    void noPictureIsDecodedOnceTheCardsAreDealt()
    {
        std::atomic_int decoded = 0;
        // Qt would still have the pictures of a board of the size above.
        User user({.size = {1920, 1080}, .animated = true});
        Stage &app = user.stage();
        app.engine.addImageProvider("art", new Counter(std::make_unique<ArtProvider>(), decoded));
        app.engine.addImageProvider(
            "pack",
            new Counter(std::make_unique<PackPictureProvider>(app.services.media), decoded));
        user.press("Memory*");
        dealLargestBoard(user);
        QTRY_VERIFY(decoded >= 32);
        QVERIFY(user.settle());

        const int atTheDeal = decoded;
        MemoryPlayer player(user);
        while (player.cardsDown().size() > 60)
            player.takeTurn();
        QVERIFY(user.settle());
        QCOMPARE(decoded, atTheDeal);
    }

    void homePageAtRestDrawsNothing()
    {
        User user({.animated = true});
        user.await("Memory*");
        QVERIFY(user.settle());
        const QSignalSpy frames(user.stage().window, &QQuickWindow::frameSwapped);
        user.stage().clock.advance(std::chrono::minutes(10));
        QTest::qWait(1000);
        QCOMPARE(frames.size(), 0);
    }
};

PARLOUR_TEST(FramesTest)
#include "tst_frames.moc"
