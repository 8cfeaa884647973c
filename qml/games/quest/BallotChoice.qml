// One choice of a vote, with its colour and shape, and the votes that it has.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Pressable {
    id: choice

    required property int index
    required property string words
    required property int odds
    required property string cost
    required property int votes
    required property bool picked
    required property bool leading
    required property VoteModel vote
    // Its width, known before the layout has given it.
    required property real across
    readonly property bool decides: vote.tie === "open" && leading && Array.from(Pacing.actions).includes("decide")
    // The index is -1 while it is being taken away.
    readonly property int look: Math.max(0, index) % 6
    readonly property bool lit: vote.phase === "revealed" ? leading : picked || vote.canVote || !vote.voting
    readonly property color color: lit ? Theme.choiceColors[look] : Theme.raised
    readonly property string note: Array.of(cost, odds >= 0 ? qsTr("%1% chance").arg(odds) : "").filter(part => part).join(", ")
    readonly property int markSize: Theme.dp(Theme.compact ? 20 : 30)

    text: note ? words + " (" + note + ")" : words
    enabled: vote.canVote || decides
    horizontalPadding: Theme.dp(Theme.compact ? 8 : 14)
    topPadding: Theme.dp(4)
    bottomPadding: Theme.dp(10) + Theme.edge
    implicitHeight: Math.max(Theme.dp(Theme.compact ? 48 : 78), label.heightIn(across - 2 * horizontalPadding - 4 * markSize) + topPadding + bottomPadding)
    Accessible.description: votes >= 0 ? qsTr("Chosen by %1").arg(votes) : ""
    onClicked: decides ? Pacing.follow("decide", index) : vote.vote(index)

    background: Slab {
        color: choice.color
        sunk: choice.down

        ProgressBar {
            x: Theme.radius
            y: parent.height - height - Theme.dp(4)
            width: parent.width - 2 * x
            height: Theme.dp(6)
            value: Math.max(0, choice.votes) / Math.max(1, choice.vote.playing)
            accent: Theme.over(choice.color)
            track: "transparent"
        }
    }

    RowLayout {
        x: choice.leftPadding
        y: choice.topPadding
        width: choice.availableWidth
        height: choice.availableHeight
        spacing: choice.markSize * 0.3

        Glyph {
            symbol: Theme.choiceShapes[choice.look]
            color: choice.lit ? Theme.over(choice.color) : Theme.legible(Theme.choiceColors[choice.look])
            size: choice.markSize
        }

        FittedText {
            id: label

            text: choice.text
            heavy: true
            color: Theme.over(choice.color)
            font.pixelSize: Theme.sp(Theme.compact ? 15 : 23)
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 1
            Accessible.ignored: true
        }

        Glyph {
            visible: symbol !== ""
            symbol: choice.leading && choice.vote.tie !== "open" ? "check" : choice.picked ? "hand-tap" : ""
            color: Theme.over(choice.color)
            size: choice.markSize
        }

        Label {
            visible: choice.votes >= 0
            text: choice.votes
            heavy: true
            color: Theme.over(choice.color)
            font.pixelSize: choice.markSize
            Accessible.ignored: true
        }
    }
}
