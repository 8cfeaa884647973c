// What photos are called, from their files and folders.
#pragma once

#include "packs/pack.h"

namespace parlour {

/// "photos/800px-marie_curie (2).JPG" is "Marie Curie".
QString nameFromFile(const QString &path);

/// Whether a camera or a messenger made it up, as "IMG 0042".
bool isCameraName(const QString &name);
/// The cards or faces that have a picture, and such a name or none.
QList<int> unnamedPhotos(const Pack &pack);
/// The faces whose crop is still the default.
QList<int> unmarkedFaces(const Pack &pack);

/// For each picture, that of its file, or of its folder where the folders are named after people.
QStringList namesOfPictures(const QStringList &paths);

/// Gives each face from this one on its surname as another name, if it has none and nobody shares
/// it. Returns the surnames.
QStringList proposeSurnames(QList<Face> &faces, qsizetype from = 0);

/// Gives the pictures that an older copy of the pack has too the names and crops that they got
/// there.
void keepNamesAndCrops(Pack &pack, const Pack &older);

} // namespace parlour
