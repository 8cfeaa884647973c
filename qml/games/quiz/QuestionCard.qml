// A question with its picture and its sound, and at the reveal its explanation.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Slab {
    id: card

    property string prompt
    property string text
    property string picture
    property string sound
    property string note
    // Its width, known before the layout has given it.
    required property real across
    readonly property int padding: Theme.dp(Theme.compact ? 8 : 20)
    readonly property bool beside: picture !== "" && text + note !== "" && across > Theme.room(520)
    readonly property real textWidth: (across - 2 * padding) * (beside ? 0.6 : 1)

    implicitHeight: grid.implicitHeight + 2 * padding + edge
    radius: Theme.dp(Theme.compact ? 18 : 24)

    GridLayout {
        id: grid

        anchors.fill: parent
        anchors.margins: card.padding
        columns: card.beside ? 2 : 1
        columnSpacing: card.padding
        rowSpacing: Theme.dp(4)

        Picture {
            visible: card.picture !== ""
            address: card.picture
            resolution: Math.ceil(Math.min(card.across, Theme.area.height * 0.6) / 32) * 32
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 35
            Layout.preferredHeight: Theme.dp(Theme.low ? 56 : 84)
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Picture")
        }

        ColumnLayout {
            spacing: Theme.dp(2)
            Layout.fillHeight: card.text + card.note !== "" || card.picture === ""
            Layout.preferredWidth: 65

            Paragraph {
                visible: text !== ""
                text: card.prompt
                heavy: card.text === ""
                color: heavy ? Theme.ink : Theme.inkSoft
                font.pixelSize: heavy ? Theme.titleText : Theme.largeText
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                announced: true
            }

            FittedText {
                visible: text !== ""
                text: card.text
                heavy: true
                color: Theme.ink
                font.pixelSize: Theme.sp(Theme.compact ? (text.length < 25 ? 36 : 24) : text.length < 25 ? 72 : 44)
                announced: true
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: Math.max(Theme.room(Theme.low ? 30 : 44), heightIn(card.textWidth))
                Accessible.role: Accessible.Heading
            }

            Button {
                visible: card.sound !== ""
                text: qsTr("Listen")
                symbol: "speaker-high"
                sound: ""
                color: Theme.paperShade
                Layout.alignment: Qt.AlignHCenter
                onClicked: Sounds.playMedia(card.sound)
            }

            FittedText {
                visible: text !== ""
                text: card.note
                color: Theme.playful ? Theme.teal : Theme.inkSoft
                font.pixelSize: Theme.sp(Theme.compact ? 17 : 28)
                announced: true
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: heightIn(card.textWidth)
            }
        }
    }
}
