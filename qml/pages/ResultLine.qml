// One player's result in a finished match.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Well {
    id: line

    required property string name
    required property string avatar
    required property bool own
    required property string outcome
    // Each is -1 if there is none.
    required property int score
    required property int time

    implicitHeight: row.implicitHeight + Theme.dp(16)
    radius: Theme.dp(12)
    color: own ? Theme.raised : Theme.well
    Layout.fillWidth: true

    RowLayout {
        id: row

        x: Theme.dp(12)
        y: Theme.dp(8)
        width: parent.width - 2 * x
        spacing: Theme.dp(10)

        Art {
            visible: !Theme.cramped
            name: "emoji/" + line.avatar
            size: Theme.dp(32)
        }

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: line.name
                heavy: true
            }

            Paragraph {
                visible: text !== ""
                text: Array.of(({ won: qsTr("Won"), drawn: qsTr("Drawn") })[line.outcome], line.time >= 0 && Format.time(line.time))
                           .filter(Boolean).join(" · ")
                color: line.outcome === "won" ? Theme.leaf : Theme.mist
                font.pixelSize: Theme.smallText
            }
        }

        Label {
            visible: line.score >= 0
            text: Format.number(line.score)
            heavy: true
            color: Theme.gold
        }
    }
}
