// Cards to cut out. A page of backs follows each page of faces. Both are centred on the paper, so
// they line up when it is printed on both sides, whichever edge it is turned on.
#include "authoring/print/pages.h"
#include "games/memory/anypack.h"
#include "packs/tr.h"

namespace parlour {

namespace {

constexpr int cardsAcross = 3;
constexpr int cardsDown = 4;
constexpr double cardSide = 600;

QRectF boxOf(const Pages &pages, qsizetype place)
{
    const QPointF corner = pages.paper().center() - QPointF(cardsAcross, cardsDown) * cardSide / 2;
    const qsizetype row = place / cardsAcross;
    return {corner + QPointF(double(place % cardsAcross), double(row)) * cardSide,
            QSizeF(cardSide, cardSide)};
}

void printFace(Pages &pages, const QRectF &box, const CardSide &side)
{
    const QRectF inside = box.adjusted(45, 45, -45, -45);
    if (pages.pack().media.contains(side.image))
        pages.draw(inside, side.image);
    else
        pages.fit(inside, side.name, 26);
    pages.painter().setPen(QPen(Qt::gray, 2, Qt::DashLine));
    pages.painter().drawRect(box);
}

// With no line at its edge, a back still looks right where a printer is a little off.
void printBack(Pages &pages, const QRectF &box)
{
    const QRectF inside = box.adjusted(50, 50, -50, -50);
    if (pages.pack().media.contains(pages.pack().back)) {
        pages.draw(inside, pages.pack().back);
        return;
    }

    // It is busy enough to hide what shows through the paper.
    constexpr int diamonds = 5;
    const double step = inside.width() / diamonds;
    QPainter &painter = pages.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2a, 0x8c, 0x80));
    painter.drawRoundedRect(inside, 30, 30);
    painter.setBrush(QColor(0xbf, 0xe5, 0xdd));
    for (int row = 0; row < diamonds; ++row) {
        for (int column = 0; column < diamonds; ++column) {
            const QPointF centre = inside.topLeft() + QPointF(column + 0.5, row + 0.5) * step;
            const double reach = step * 0.32;
            painter.drawPolygon(QPolygonF{centre - QPointF(reach, 0), centre - QPointF(0, reach),
                                          centre + QPointF(reach, 0), centre + QPointF(0, reach)});
        }
    }
    painter.setBrush(Qt::NoBrush);
}

} // namespace

Expected<Done> printCards(Pages &pages)
{
    constexpr int onAPage = cardsAcross * cardsDown;
    const PackPointer deck = memory::asDeck(std::make_shared<const Pack>(pages.pack()));
    QList<CardSide> sides;
    for (const Card &card : deck->cards)
        sides << card.side << card.match.value_or(card.side);
    if (sides.isEmpty())
        return Error{Tr::tr("These questions are too long for cards.")};

    for (qsizetype first = 0; first < sides.size() && pages.goOn(first, sides.size());
         first += onAPage) {
        pages.turn();
        for (qsizetype place = 0; place < onAPage && first + place < sides.size(); ++place)
            printFace(pages, boxOf(pages, place), sides[first + place]);
        const QRectF below(pages.body().left(), boxOf(pages, onAPage - 1).bottom() + 15,
                           pages.body().width(), 90);
        pages.write(below, QString(pages.pack().title + "  " + pages.pack().credit).left(240), 7,
                    false, Qt::AlignHCenter | Qt::AlignTop);

        pages.turn();
        for (qsizetype place = 0; place < onAPage; ++place)
            printBack(pages, boxOf(pages, place));
    }
    return Done();
}

} // namespace parlour
