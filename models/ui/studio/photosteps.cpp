#include "ui/studio/photosteps.h"

#include "authoring/import/photonames.h"
#include "ui/studio/draft.h"

namespace parlour {

void PhotoSteps::use(Draft &draft)
{
    m_draft = &draft;
    connect(m_draft, &Draft::edited, this, &PhotoSteps::changed);
}

QStringList PhotoSteps::placesOf(const QList<int> &items) const
{
    QStringList places;
    for (const int item : items) {
        if (item >= m_from)
            places.append(placeIn(m_draft->pack().itemsKey(), item));
    }
    return places;
}

QStringList PhotoSteps::unnamed() const
{
    return placesOf(unnamedPhotos(m_draft->pack()));
}

QStringList PhotoSteps::unmarked() const
{
    return placesOf(unmarkedFaces(m_draft->pack()));
}

// Enough for the mouth and the jaw of a head that fills half of the picture.
QRectF PhotoSteps::cropRound(double across, double down, double aspect)
{
    const QSizeF size(0.42 / std::max(aspect, 1.0), 0.28 * std::min(aspect, 1.0));
    return {QPointF(across - size.width() / 2, down - size.height() * 0.6), size};
}

void PhotoSteps::proposeSurnames(const QStringList &places)
{
    QList<Face> faces = m_draft->pack().faces;
    parlour::proposeSurnames(faces);
    m_draft->change({}, [&](Document &document) {
        for (qsizetype item = 0; item < faces.size(); ++item) {
            if (places.contains(placeIn("faces", item)) && !faces[item].aliases.isEmpty())
                document.set(placeIn("faces", item) + ".aliases",
                             QJsonArray::fromStringList(faces[item].aliases));
        }
    });
}

} // namespace parlour
