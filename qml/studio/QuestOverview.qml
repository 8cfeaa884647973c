// A campaign: its map, and the lists of its parts.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

RowLayout {
    id: overview

    readonly property bool beside: Theme.landscape

    spacing: Theme.margin

    Item {
        visible: overview.beside
        Layout.fillWidth: true
        Layout.fillHeight: true

        PinBoard {
            width: Math.min(parent.width, parent.height * 4 / 3)
            height: width * 3 / 4
        }
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true

        PinBoard {
            visible: !overview.beside
            Layout.fillWidth: true
            Layout.preferredHeight: overview.width * 3 / 4
        }

        ListRow {
            text: qsTr("Details")
            detail: qsTr("Title, cover and map")
            onClicked: Nav.open("studio/PartPage", {})
        }

        PartList { place: "quests"; label: qsTr("Quests"); addText: qsTr("Add a quest") }
        PartList { place: "endings"; label: qsTr("Endings: the first that fits is told"); addText: qsTr("Add an ending") }
        PartList { place: "stats"; label: qsTr("Stats"); addText: qsTr("Add a stat") }
        PartList { place: "classes"; label: qsTr("Classes"); addText: qsTr("Add a class") }
        PartList { place: "items"; label: qsTr("Items"); addText: qsTr("Add an item") }
        PartList { place: "deeds"; label: qsTr("Deeds"); addText: qsTr("Add a deed") }
    }
}
