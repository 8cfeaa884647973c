// A pack's cards or faces, with the ways to add more.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

ColumnLayout {
    id: overview

    // What to do while there are none.
    required property string advice
    // An item can be a word, with no picture.
    property bool takesWords: false
    property alias delegate: grid.delegate
    property int columns: 1
    property alias rowHeight: grid.cellHeight
    readonly property real itemWidth: grid.cellWidth - Theme.dp(6)
    // Shows above the items, if there are any.
    property alias heading: head.data

    spacing: Theme.dp(8)

    Field {
        id: list

        place: PackKinds.items(Draft.kind)
    }

    PhotoSteps { id: steps }

    GridLayout {
        columns: Theme.cramped ? 1 : Theme.narrow && overview.takesWords ? 2 : -1
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(4)
        Layout.fillHeight: false

        Action {
            text: qsTr("Add photos")
            symbol: "images"
            color: Theme.paper
            focus: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "any", several: true, use: files => PendingImport.bringFiles(files, true) })
        }

        Action {
            visible: overview.takesWords
            text: qsTr("Add a word")
            symbol: "text-aa"
            onClicked: {
                Draft.spotlight = Draft.addPart(list.place) + ".name";
                grid.positionViewAtEnd();
            }
        }

        Action {
            visible: overview.takesWords
            text: qsTr("Paste a list")
            symbol: "clipboard-text"
            onClicked: PendingImport.paste(true)
        }

        Action {
            text: qsTr("Details")
            symbol: "info"
            onClicked: Nav.open("studio/PartPage", {})
        }
    }

    Action {
        visible: steps.unnamedCount + steps.unmarkedCount > 0
        text: steps.unnamedCount > 0 ? qsTr("Photos to name: %1").arg(steps.unnamedCount) : qsTr("Chins to mark: %1").arg(steps.unmarkedCount)
        symbol: "hand-tap"
        color: Theme.sky
        onClicked: Nav.open("studio/PhotoStepsPage", {})
    }

    ColumnLayout {
        id: head

        visible: children.length > 0 && grid.count > 0 && !Theme.compact
        Layout.fillHeight: false
    }

    GridView {
        id: grid

        cellWidth: width / overview.columns
        cellHeight: Theme.dp(76)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        model: list.parts
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        Paragraph {
            anchors.centerIn: parent
            width: Math.min(parent.width, Theme.column)
            visible: grid.count === 0
            text: overview.advice
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height - Theme.gap
                visible: !Theme.low && !Theme.largePrint
                name: PackKinds.art(Draft.kind)
                size: Theme.dp(88)
            }
        }
    }

    component Action: Button {
        Layout.fillWidth: true
    }
}
