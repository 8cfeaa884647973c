#include "support/suite.h"
#include "ui/access/focus.h"
#include "ui/media/pictureproviders.h"
#include "ui/tour/memorytour.h"
#include "ui/user.h"

#include <QMutex>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

class DensityTest : public QObject
{
    Q_OBJECT

    /// Notes how wide each picture is that a real provider makes.
    class Measured final : public QQuickImageProvider
    {
    public:
        explicit Measured(std::unique_ptr<QQuickImageProvider> real)
            : QQuickImageProvider(Image, real->flags())
            , m_real(std::move(real))
        {}

        QImage requestImage(const QString &id, QSize *size, const QSize &wanted) override
        {
            QImage image = m_real->requestImage(id, size, wanted);
            const QMutexLocker lock(&m_mutex);
            m_widths[id].append(image.width());
            return image;
        }

        QList<int> widthsOf(const QUrl &source)
        {
            const QMutexLocker lock(&m_mutex);
            return m_widths.value(
                source.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority).mid(1));
        }

    private:
        std::unique_ptr<QQuickImageProvider> m_real;
        QMutex m_mutex;
        QHash<QString, QList<int>> m_widths;
    };

private slots:
    // ctest sets QT_SCALE_FACTOR, which Qt reads at start.
    void picturesAreDecodedAtTheSizeShownOnADenseScreen()
    {
        User user({.input = Input::Touch, .size = {360, 640}});
        if (user.stage().window->effectiveDevicePixelRatio() != 3)
            QSKIP("QT_SCALE_FACTOR is not 3.");

        auto *packs =
            new Measured(std::make_unique<PackPictureProvider>(user.stage().services.media));
        auto *art = new Measured(std::make_unique<ArtProvider>());
        for (const auto &[name, provider] : {std::pair{"pack", packs}, {"art", art}}) {
            user.stage().engine.removeImageProvider(QLatin1String(name));
            user.stage().engine.addImageProvider(QLatin1String(name), provider);
        }

        int checked = 0;
        const auto check = [&](const QString &game, const QString &start) {
            user.press(game);
            user.press(start);
            user.await("Pause");
            user.pass(1s);
            user.settle();
            for (const QQuickItem *item : visibleItems(user.stage().window->contentItem())) {
                const QUrl source = item->property("source").toUrl();
                const QList<int> widths = (source.host() == "art" ? art : packs)->widthsOf(source);
                const double shown = item->property("paintedWidth").toDouble() * 3;
                if (!item->inherits("QQuickImage") || widths.isEmpty())
                    continue;
                QVERIFY2(std::ranges::any_of(widths,
                                             [&](int width) {
                                                 return width >= shown * 0.95 && width <= shown * 2;
                                             }),
                         qPrintable(QString("%1 is %2 wide and shown %3")
                                        .arg(source.toString())
                                        .arg(widths.last())
                                        .arg(shown)));
                ++checked;
            }
            goHome(user);
        };
        check("Memory*", "Play level 1");
        check("Whose Chin*", "Play");
        check("Quest*", "Set off");
        QVERIFY(checked >= 20);
    }
};

PARLOUR_TEST(DensityTest)
#include "tst_density.moc"
