// Gives a table's columns their roles: by their headers, by what they hold, and as the user says.
#pragma once

#include "authoring/import/sheetlayout.h"

#include <functional>

namespace parlour {

struct RoleHints
{
    /// These are not guessed.
    QMap<int, Role> given;
    std::optional<PackKind> kind;
    /// Whether there is a picture that is named after this word.
    std::function<bool(const QString &)> hasPicture;
};

void giveRoles(SheetLayout &layout, const RoleHints &hints);

} // namespace parlour
