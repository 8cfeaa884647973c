#include "ui/device/device.h"
#include "ui/kiosk.h"

#include <QGuiApplication>

using namespace parlour;
using namespace parlour::test;

class QtKeyboardTest : public QObject
{
    Q_OBJECT

private slots:
    // ctest sets QT_IM_MODULE, which Qt reads at start.
    void qtVirtualKeyboardTakesOverWhereItIsAskedFor()
    {
        Visitor visitor;
        const Device &device = visitor.stage().models.device;
        if (!device.usesQtKeyboard())
            QSKIP("Qt Virtual Keyboard is not installed, or QT_IM_MODULE does not name it.");

        beginVisit(visitor);
        visitor.press("Quest*");
        visitor.press("Adventurer’s name");
        visitor.waitUntil([&] { return device.keyboardHeight() > 150; }, "the keyboard");
        visitor.settle();
        QVERIFY(!visitor.shows("123"));

        const QList<QQuickItem *> items = visibleItems(visitor.stage().window->contentItem());
        const auto key = std::ranges::find(items, int(Qt::Key_Q), [](const QQuickItem *item) {
            return item->property("key").toInt();
        });
        QVERIFY(key != items.end());
        visitor.press(*key);
        visitor.waitUntil(
            [&] {
                return visitor.await("Adventurer’s name")->property("text").toString().toLower()
                    == "q";
            },
            "the letter");
        QVERIFY(sceneRect(visitor.await("Adventurer’s name")).bottom() < sceneRect(*key).top());
        QVERIFY(sceneRect(*key).bottom() < sceneRect(visitor.await("Home")).top());
    }
};

PARLOUR_TEST(QtKeyboardTest)
#include "tst_qtkeyboard.moc"
