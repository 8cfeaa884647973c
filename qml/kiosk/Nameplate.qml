// The venue's logo over its title.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: plate

    property real logoSize: Theme.dp(150)

    spacing: Theme.dp(12)

    Logo {
        size: plate.logoSize
        Layout.fillWidth: true
        Layout.preferredWidth: size
    }

    Heading {
        text: KioskSettings.title || qsTr("Parlour")
        font.pixelSize: Theme.sp(text.length > 22 ? 34 : 46)
        lineHeight: 0.9
        horizontalAlignment: Text.AlignHCenter
    }
}
