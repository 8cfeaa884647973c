// One reader for each kind of thing that people bring. Each fills in the gathering's pack, and
// notes whatever it skips or guesses.
#pragma once

#include "authoring/import/gathering.h"

namespace parlour {

/// A card or a face for each picture, named after its file.
Expected<Done> readPictures(Gathering &gathering, PackKind kind);

/// A sheet, a workbook, a typed list, or questions in a text format.
Expected<Done> readSheet(Gathering &gathering, const QString &file);

/// `file` is the h5p.json.
Expected<Done> readH5p(Gathering &gathering, const QString &file);

/// Quests in JavaScript or JSON.
Expected<Done> readQuests(Gathering &gathering, const QString &file);

/// `file` is a pack.json.
Expected<Done> readOwnFormat(Gathering &gathering, const QString &file);

} // namespace parlour
