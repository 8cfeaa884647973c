// Converts the pictures and sounds that a gathered pack names, several at a time.
#pragma once

#include "authoring/import/gathering.h"
#include "authoring/import/importer.h"

namespace parlour {

/// The pack with paths in the request's target. See convertPicture() for `keepClean`.
Expected<Pack> withConvertedMedia(Gathering &gathering, const ImportRequest &request,
                                  bool keepClean);

} // namespace parlour
