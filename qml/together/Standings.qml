// Wins in this room, for a sheet.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    spacing: 0

    Repeat {
        model: CurrentRoom.places

        RowLayout {
            id: row

            required property int member
            required property string name
            required property string avatar
            required property int wins
            required property int seat
            required property bool own

            visible: member !== 0 && (seat >= 0 || wins > 0)
            spacing: Theme.dp(8)
            Layout.leftMargin: Theme.dp(10)
            Layout.rightMargin: Theme.dp(10)
            Layout.preferredHeight: Theme.room(32)

            Art {
                name: row.avatar ? "emoji/" + row.avatar : ""
                size: Theme.dp(24)
            }

            Label {
                text: row.name
                heavy: row.own
                color: Theme.ink
                Layout.fillWidth: true
            }

            Label {
                text: row.wins
                heavy: true
                color: Theme.ink
            }
        }
    }
}
