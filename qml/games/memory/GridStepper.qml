// Chooses one of the grids that a deck allows.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Stepper {
    // See MemoryModes.gridsFor().
    required property var grids
    // Its place among them. A smaller deck may not reach it.
    required property int wanted
    readonly property var grid: grids[Math.min(wanted, grids.length - 1)]

    index: Math.min(wanted, grids.length - 1)
    count: grids.length
    text: qsTr("%1 × %2 grid").arg(grid.rows).arg(grid.columns)
    previousName: qsTr("Smaller grid")
    nextName: qsTr("Larger grid")
}
