// The small title over an option in a lobby.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Paragraph {
    color: Theme.mist
    font.pixelSize: Theme.sp(14)
    Layout.leftMargin: Theme.dp(4)
    Layout.bottomMargin: Theme.dp(4) - Theme.gap
}
