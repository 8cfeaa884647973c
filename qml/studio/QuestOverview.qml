// A story: its map or its scenes, and the lists of its parts.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

RowLayout {
    id: overview

    readonly property bool beside: Theme.landscape
    // A plain story's author is not bothered with the rest until they ask for it.
    property bool asked: false
    readonly property bool whole: asked || Draft.beginsOnMap || stats.parts.count + items.parts.count + endings.parts.count > 0

    spacing: Theme.margin

    Field { id: stats; place: "stats" }
    Field { id: items; place: "items" }
    Field { id: endings; place: "endings" }

    Item {
        visible: overview.beside
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: Draft.beginsOnMap ? 1 : 2

        PinBoard {
            visible: Draft.beginsOnMap
            width: Math.min(parent.width, parent.height * 4 / 3)
            height: width * 3 / 4
        }

        SceneMap {
            anchors.fill: parent
            visible: !Draft.beginsOnMap
            quest: visible ? "quests[0]" : ""
        }
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1

        PinBoard {
            visible: !overview.beside && Draft.beginsOnMap
            Layout.fillWidth: true
            Layout.preferredHeight: overview.width * 3 / 4
        }

        SceneMap {
            visible: !overview.beside && !Draft.beginsOnMap
            quest: visible ? "quests[0]" : ""
            Layout.fillWidth: true
        }

        Paragraph {
            visible: !Draft.beginsOnMap
            text: qsTr("Press a scene to write it. Each choice can lead to a new scene, or back to an old one.")
            color: Theme.mist
        }

        ListRow {
            text: qsTr("Details")
            detail: qsTr("Title, cover and map")
            onClicked: Nav.open("studio/PartPage", {})
        }

        ListRow {
            visible: !overview.whole
            text: qsTr("Make it an adventure")
            detail: qsTr("Add stats, items or more quests")
            symbol: "caret-down"
            onClicked: overview.asked = true
        }

        ColumnLayout {
            visible: overview.whole
            spacing: Theme.gap

            PartList { place: "quests"; label: qsTr("Quests"); addText: qsTr("Add a quest") }
            PartList { place: "endings"; label: qsTr("Endings: the story uses the first that fits"); addText: qsTr("Add an ending") }
            PartList { place: "stats"; label: qsTr("Stats"); addText: qsTr("Add a stat") }
            PartList { place: "classes"; label: qsTr("Classes"); addText: qsTr("Add a class") }
            PartList { place: "items"; label: qsTr("Items"); addText: qsTr("Add an item") }
            PartList { place: "deeds"; label: qsTr("Deeds"); addText: qsTr("Add a deed") }
        }
    }
}
