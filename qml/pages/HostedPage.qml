// The results of the games that were hosted here, by date.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

Page {
    leastHeight: Theme.leastPageHeight
    title: qsTr("Results")

    HostedResults {
        id: hosted

        onAnswered: {
            if (label && !Array.from(labels).includes(label))
                label = "";
        }
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.room(760))
        height: parent.height
        spacing: Theme.dp(8)

        Choice {
            visible: hosted.labels.length > 0
            options: Array.of("").concat(Array.from(hosted.labels)).map(value => ({ value, text: value || qsTr("All") }))
            columns: Math.min(options.length, Theme.narrow ? 4 : 8)
            value: hosted.label
            onChosen: value => hosted.label = value
        }

        Paragraph {
            visible: hosted.loaded && hosted.games.count === 0
            text: qsTr("When you have hosted a game, its results are kept here.")
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }

        ListView {
            id: list

            spacing: Theme.dp(6)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            currentIndex: -1
            model: hosted.games
            Layout.fillWidth: true
            Layout.fillHeight: true
            T.ScrollBar.vertical: ScrollMark {}

            delegate: ListRow {
                required property string matchId
                required property string board
                required property date playedAt
                required property string label
                required property int players
                readonly property GameInfo game: Games.find(board.split("/")[0])

                width: list.width
                text: Array.of(label, game.title, game.boardName(board)).filter(part => part).join(" · ")
                detail: playedAt.toLocaleString(Format.locale, qsTr("d MMM yyyy, HH:mm")) + " · " + qsTr("%n player(s)", "", players)
                onClicked: Nav.open("pages/ResultsPage", { matchId })
            }
        }

        Button {
            visible: hosted.label !== ""
            text: qsTr("Each player’s progress")
            symbol: "chart-bar"
            color: Theme.accent
            Layout.fillWidth: true
            onClicked: Nav.open("pages/ProgressPage", { label: hosted.label })
        }
    }
}
