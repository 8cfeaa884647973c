// One choice, with its colour and shape, and at the reveal how it did.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Pressable {
    id: choice

    required property int place
    required property string words
    required property string picture
    required property bool picked
    required property int rank
    required property bool correct
    required property int votes
    required property QuizModel quiz
    // Its width, known before the layout has given it.
    required property real across
    property bool counted: false
    readonly property bool revealed: quiz.phase === "revealed"
    readonly property bool lit: revealed ? correct : picked || !quiz.hasAnswered
    readonly property color color: lit ? Theme.choiceColors[place] : Theme.raised
    readonly property int markSize: Theme.dp(Theme.compact ? 20 : 34)
    readonly property string mark: rank > 0 ? "" : revealed && correct ? "check" : !picked ? "" : revealed ? "x" : "hand-tap"

    text: words
    enabled: quiz.canAnswer
    horizontalPadding: Theme.dp(Theme.compact ? 8 : 16)
    topPadding: Theme.dp(4)
    bottomPadding: Theme.dp(4) + Theme.edge
    implicitHeight: picture ? Theme.dp(Theme.low ? 72 : 96)
                            : Math.max(Theme.target, label.heightIn(across - 2 * horizontalPadding - markSize * (counted ? 4.2 : 2.8)) + topPadding + bottomPadding)
    Accessible.role: quiz.kind === "several" ? Accessible.CheckBox : Accessible.Button
    Accessible.checked: picked
    Accessible.description: Array.of(rank > 0 ? qsTr("Number %1").arg(rank) : revealed && correct ? qsTr("Right") : "",
                                     counted ? qsTr("Chosen by %1").arg(votes) : "").filter(part => part).join(", ")
    onClicked: quiz.pick(place)

    background: Slab {
        color: choice.color
        sunk: choice.down

        Rectangle {
            anchors.fill: parent
            visible: choice.picked
            radius: Theme.radius
            color: "transparent"
            border.color: Theme.text
            border.width: Theme.dp(4)
        }
    }

    FocusRing { visible: Voice.saying !== "" && Voice.saying === choice.words }

    RowLayout {
        x: choice.leftPadding
        y: choice.topPadding
        width: choice.availableWidth
        height: choice.availableHeight
        spacing: choice.markSize * 0.3

        Glyph {
            symbol: Theme.choiceShapes[choice.place]
            color: choice.lit ? Theme.over(choice.color) : Theme.legible(Theme.choiceColors[choice.place])
            size: choice.markSize
        }

        Rectangle {
            visible: choice.picture !== ""
            radius: Theme.dp(10)
            color: Theme.paper
            opacity: choice.lit ? 1 : 0.5
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: Theme.dp(3)
            Layout.bottomMargin: Theme.dp(3)

            Picture {
                anchors.fill: parent
                anchors.margins: Theme.dp(3)
                address: choice.picture
                resolution: Math.ceil(Math.min(choice.across, Theme.area.height / 3) / 32) * 32
            }
        }

        FittedText {
            id: label

            visible: choice.picture === ""
            text: choice.words
            heavy: true
            color: Theme.over(choice.color)
            // One size for all of them, as far as it fits.
            font.pixelSize: Theme.sp((Theme.compact ? 1 : 1.7) * (choice.quiz.longestChoice < 16 ? 21 : choice.quiz.longestChoice < 45 ? 17 : 14))
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 1
            Accessible.ignored: true
        }

        Glyph {
            visible: choice.rank === 0
            symbol: choice.mark
            color: Theme.over(choice.color)
            size: choice.markSize
        }

        Label {
            visible: choice.rank > 0 || choice.counted
            text: choice.rank || choice.votes
            heavy: true
            color: Theme.over(choice.color)
            font.pixelSize: choice.markSize
            horizontalAlignment: Text.AlignHCenter
            Layout.minimumWidth: choice.markSize
            Accessible.ignored: true
        }
    }
}
