#include "ui/access/colours.h"

#include <cmath>

namespace parlour {

namespace {

double luminanceOf(const QColor &colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
         + 0.0722 * linear(colour.blueF());
}

} // namespace

double Colours::contrast(const QColor &a, const QColor &b)
{
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor Colours::apart(const QColor &colour, const QColor &other, double wanted)
{
    const int step = contrast(other, Qt::black) > contrast(other, Qt::white) ? -1 : 1;
    QColor moved = colour;
    for (int lightness = colour.lightness();
         contrast(moved, other) < wanted && lightness >= 0 && lightness <= 255; lightness += step)
        moved = QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).toRgb();
    return moved;
}

} // namespace parlour
