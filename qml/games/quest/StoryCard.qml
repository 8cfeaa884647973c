// A page of the story with its picture, in type that is as large as there is room for.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

RowLayout {
    id: card

    required property QuestModel quest
    // Its width, known before the layout has given it.
    required property real across
    readonly property bool onMap: quest.phase === "map"
    // A long text has all the width to itself.
    readonly property real pictureShare: Theme.compact || (onMap ? !quest.map : quest.plain && !quest.picture) ? 0 : onMap ? 0.5 : quest.text.length > 420 ? 0 : 0.26
    readonly property int padding: Theme.dp(Theme.compact ? 10 : 18)

    spacing: Theme.gap

    RoundedPicture {
        visible: card.pictureShare > 0 && !missing
        address: card.onMap ? card.quest.map : card.quest.picture
        Layout.fillHeight: true
        Layout.preferredWidth: card.across * card.pictureShare
    }

    Rectangle {
        radius: Theme.radius
        color: Theme.paper
        implicitHeight: words.heightIn(card.across * (1 - card.pictureShare) - Theme.gap - 2 * card.padding) + 2 * card.padding
                        + (notes.visible ? notes.implicitHeight + Theme.dp(6) : 0)
        Layout.fillWidth: true
        Layout.fillHeight: true

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: card.padding
            spacing: Theme.dp(6)

            FittedText {
                id: words

                text: card.onMap ? qsTr("Where to next?") : card.quest.text.replace(/\n\n+/g, "\n")
                color: Theme.ink
                font.pixelSize: Theme.sp(Theme.compact ? 18 : 40)
                horizontalAlignment: card.onMap ? Text.AlignHCenter : Text.AlignLeft
                announced: true
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
            }

            ResultNotes {
                id: notes

                visible: card.quest.phase === "result"
                model: card.quest
                Layout.fillHeight: false
            }
        }
    }
}
