// What checking and importing must do differently for each kind of pack. packs/packkinds.h has all
// that can be said without code.
#pragma once

#include "authoring/checker.h"
#include "authoring/import/sheetrow.h"

namespace parlour {

/// A function is null where the kind has no use for it.
struct KindTools
{
    /// Called only for a pack that has items.
    void (*check)(const Pack &pack, const ExplorerLimits &limits, const CarryOn &carryOn,
                  CheckReport &report);
    /// Gives a blank pack what the Studio's forms start from.
    void (*prepareBlank)(Pack &pack);

    /// The columns of a sheet that it reads.
    QList<Column> columns;
    /// Whether a sheet is of this kind, if nobody has said. One that suits no kind is a deck.
    bool (*suits)(const SheetLayout &layout);
    /// For Tr::tr(): why it was taken for this kind.
    const char *whyItSuits;
    /// It is an error if the columns make no pack of this kind.
    Expected<Done> (*readRows)(const SheetLayout &layout, SheetRows &rows, Pack &pack);
    /// An item in a line, as it will be played: what is shown, and what goes with it.
    std::pair<QString, QString> (*sampleOf)(const Pack &pack, qsizetype item);

    /// Adds an item for a loose picture.
    void (*addPicture)(Gathering &gathering, const QString &name, const QString &key);
    /// Drops the items that are nothing without a picture that could not be converted.
    void (*dropLost)(Gathering &gathering, const std::function<bool(const QString &key)> &isLost);
};

const KindTools &toolsFor(PackKind kind);

} // namespace parlour
