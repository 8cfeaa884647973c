// The part of a score sheet that sets the match among others: the top ten, the wins in the room, or a story's other endings.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: column

    required property GameInfo game
    required property Session session
    // See ScoreSheet for these.
    required property bool company
    required property bool hasTopTen
    required property bool wide
    required property string scoreId
    property alias feature: featureSlot.data
    property alias story: storySlot.data
    readonly property bool hasStory: storySlot.visible

    spacing: Theme.dp(4)

    ColumnLayout {
        id: featureSlot

        visible: children.length > 0
        Layout.bottomMargin: Theme.gap
    }

    Heading {
        visible: column.company || column.hasTopTen
        text: column.company ? qsTr("Wins in this room") : Kiosk.active ? qsTr("Today’s top 10")
            : column.game.ranking === "total" ? qsTr("Top 10 by points") : qsTr("Top 10")
        color: Theme.ink
        Layout.leftMargin: Theme.dp(10)
    }

    Prose {
        visible: column.session.standing !== "ranked" && places.visible
        text: column.session.standing === "custom" ? qsTr("Only games with the usual options count for the top 10.")
                                                  : qsTr("This was practice, so it does not count for the top 10.")
        color: Theme.inkSoft
        font.pixelSize: Theme.smallText
        Layout.leftMargin: Theme.dp(10)
    }

    Standings { visible: column.company }

    TopTen {
        id: places

        visible: column.hasTopTen && !column.company
        online: column.session.inRoom
        light: true
        leastRows: column.wide && !Theme.low && !storySlot.visible ? 6 : 0
        board: column.session.board
        ranking: column.game.ranking
        matchId: column.scoreId
    }

    ColumnLayout {
        id: storySlot

        visible: children.length > 0
        Layout.leftMargin: Theme.dp(10)
    }
}
