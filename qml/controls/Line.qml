// A row of things, or a column of them where large text leaves no room for a row.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

GridLayout {
    property real spacing: Theme.dp(8)

    columns: Theme.cramped ? 1 : -1
    columnSpacing: spacing
    rowSpacing: spacing
}
