// Chooses one of the packs that a game takes, and remembers the choice.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: picker

    required property GameInfo game
    property color accent: Theme.accent
    // The covers are scenes, and fill their buttons.
    property bool scenic: false
    // By pack, a few signs for how far the player has come with it, and what they mean.
    property var marks: ({})
    property string markName: "%1"
    readonly property string chosenMark: chosen in marks ? markName.arg(marks[chosen]) : ""
    property alias leastSize: list.leastSize
    property alias online: list.online
    property alias hidden: list.hidden
    readonly property alias chosenKind: list.chosenKind
    readonly property alias chosen: list.chosen
    readonly property alias chosenSize: list.chosenSize
    readonly property alias loaded: list.loaded
    readonly property int count: list.packs.count

    signal picked(string packId)

    function choose(packId: string): void {
        list.wanted = packId;
        game.rememberPack(packId);
    }

    columns: Math.max(1, Math.min(count, Theme.cramped ? 2 : Theme.compact ? 3 : count <= 8 ? 4 : 5))
    columnSpacing: Theme.dp(8)
    rowSpacing: Theme.dp(6)

    PackList {
        id: list

        game: picker.game.gameId
        hidden: Offer.hiddenPacks
        wanted: Preferences.recallOwn(picker.game.packMemory, "")
    }

    Problem {
        text: list.problem
        Layout.columnSpan: picker.columns
    }

    Repeat {
        model: list.packs

        PictureButton {
            id: pack

            required property string packId
            required title
            required property string cover
            required property string kind

            text: title
            current: packId === list.chosen
            accent: picker.accent
            leastPictureHeight: Theme.dp((Theme.compact ? 54 : 74) + (picker.scenic ? 40 : 0))
            mostPictureHeight: Theme.dp((Theme.compact ? 300 : 560) / Math.max(2, picker.columns))
            Accessible.description: known.visible ? picker.markName.arg(known.text) : ""
            onClicked: {
                picker.choose(packId);
                picker.picked(packId);
            }

            picture: Picture {
                anchors.fill: parent
                address: pack.cover
                fillMode: picker.scenic ? Image.PreserveAspectCrop : Image.PreserveAspectFit

                Art {
                    anchors.centerIn: parent
                    name: pack.cover ? "" : PackKinds.art(pack.kind)
                    size: Math.min(parent.width, parent.height)
                }
            }

            Well {
                anchors.right: parent.right
                anchors.top: parent.top
                anchors.margins: Theme.dp(6)
                width: known.implicitWidth + Theme.dp(10)
                height: known.implicitHeight
                visible: pack.packId in picker.marks

                Label {
                    id: known

                    anchors.centerIn: parent
                    text: picker.marks[pack.packId] ?? ""
                    heavy: true
                    color: Theme.good
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }
}
