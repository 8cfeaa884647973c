// A name, and figures about it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Well {
    id: row

    property string name
    property string figures

    implicitHeight: layout.implicitHeight + Theme.dp(20)
    Layout.fillWidth: true

    Line {
        id: layout

        anchors.fill: parent
        anchors.leftMargin: Theme.dp(14)
        anchors.rightMargin: Theme.dp(14)

        Paragraph { text: row.name }

        Label {
            text: row.figures
            wraps: true
            Layout.fillWidth: Theme.cramped
            Layout.maximumWidth: Theme.cramped ? Infinity : row.width * 0.6
            color: Theme.mist
            font.pixelSize: Theme.compact ? Theme.smallText : Theme.bodyText
        }
    }
}
