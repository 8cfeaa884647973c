#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/layout/gridfit.h"

using namespace parlour;
using namespace parlour::test;

class GridFitTest : public QObject
{
    Q_OBJECT

private slots:
    void gridTurnsPoursOrScrolls_data()
    {
        QTest::addColumn<QSize>("grid");
        QTest::addColumn<QSizeF>("space");
        QTest::addColumn<QSize>("shown");
        QTest::addColumn<double>("pitch");

        QTest::newRow("fits") << QSize(4, 3) << QSizeF(800, 500) << QSize(4, 3) << 166.0;
        QTest::newRow("turns") << QSize(4, 3) << QSizeF(330, 500) << QSize(3, 4) << 110.0;
        QTest::newRow("pours") << QSize(8, 8) << QSizeF(540, 300) << QSize(11, 6) << 49.0;
        QTest::newRow("scrolls") << QSize(8, 8) << QSizeF(300, 300) << QSize(6, 11) << 48.0;
    }

    void gridTurnsPoursOrScrolls()
    {
        QFETCH(QSize, grid);
        QFETCH(QSizeF, space);
        const GridShape shape = fitGrid(grid.height(), grid.width(), space, 48);
        QTEST(QSize(shape.columns, shape.rows), "shown");
        QTEST(shape.pitch, "pitch");
    }
};

PARLOUR_TEST(GridFitTest)
#include "tst_gridfit.moc"
