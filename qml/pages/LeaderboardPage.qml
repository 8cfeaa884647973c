// A game's leaderboards, one at a time.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    required property GameInfo game
    // Empty for the one played last.
    property string board
    property bool online: false
    property string ranking: game.ranking
    property string period: "today"
    // Controls to go above the others.
    property alias lead: leadSlot.data
    property alias removable: places.removable
    readonly property var boards: Array.from(new Set(Array.from(list.boards).concat(board ? [board] : [])))
        .filter(key => Kiosk.phase !== Kiosk.Visit || Offer.hasPackOf(key))
    property int index: Math.max(0, boards.indexOf(board))
    readonly property string shown: boards[Math.min(index, boards.length - 1)] ?? ""

    signal removeWanted(string scoreId, string name)

    title: qsTr("Leaderboard")
    reading: true

    BoardList {
        id: list

        game: page.game.gameId
        online: page.online
    }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.column

        ColumnLayout {
            id: leadSlot

            visible: children.length > 0
        }

        SourceChoice {
            personal: false
            online: page.online
            onChosen: value => page.online = value
        }

        Stepper {
            index: page.index
            count: page.boards.length
            text: page.shown ? page.game.boardName(page.shown) : page.game.title
            previousName: qsTr("Previous board")
            nextName: qsTr("Next board")
            onStepped: index => page.index = index
        }

        Choice {
            visible: Kiosk.active
            options: [{ value: "today", text: qsTr("Today") }, { value: "week", text: qsTr("This week") },
                      { value: "ever", text: qsTr("All time") }]
            value: page.period
            accent: page.game.color
            onChosen: value => page.period = value
        }

        Choice {
            visible: page.game.timed
            options: [{ value: "score", text: qsTr("Top scores") }, { value: "time", text: qsTr("Best times") }]
            value: page.ranking
            accent: page.game.color
            onChosen: value => page.ranking = value
        }

        Paragraph {
            visible: page.ranking === "total"
            text: qsTr("3 points for a win, 1 for a draw")
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }

        TopTen {
            id: places

            online: page.online
            board: page.shown
            ranking: page.ranking
            period: page.period
            leastRows: Theme.compact ? 0 : 10
            onRemoveWanted: (scoreId, name) => page.removeWanted(scoreId, name)
        }
    }
}
