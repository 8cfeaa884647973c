// The end of a game for the whole room: the podium and the places, and what to do next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: results

    required property PlayPage frame
    readonly property Verdict verdict: frame.ending
    property string headline: verdict.headline
    property string againText: qsTr("Play again")
    // The few at the top, as rows for RankLine, and the reader's own place in words.
    property var leaders: null
    property string ownPlace
    property bool hasReport: true
    // The second column's part of the width.
    property real placesShare: 0.5
    // Items for below the podium, and for below the leaders.
    property alias notes: sides.first
    property alias places: sides.second

    width: parent?.width ?? 0
    height: parent?.height ?? 0
    spacing: Theme.gap

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true

        SideBySide {
            id: sides

            beside: results.frame.beside
            share: results.placesShare
            spacing: Theme.dp(4)

            first: [
                Heading {
                    text: results.headline
                    font.pixelSize: Theme.compact ? Theme.titleText : Theme.hugeText
                    horizontalAlignment: Text.AlignHCenter
                    announced: true
                },
                Paragraph {
                    visible: text !== ""
                    text: results.verdict.reason
                    color: Theme.mist
                    horizontalAlignment: Text.AlignHCenter
                },
                Podium {
                    visible: results.verdict.podium.count > 0
                    verdict: results.verdict
                    size: Theme.compact ? Theme.dp(64) : Math.min(Theme.dp(280), Theme.area.height * (results.ownPlace ? 0.24 : 0.29))
                    Layout.alignment: Qt.AlignHCenter
                    Layout.bottomMargin: Theme.gap
                },
                Heading {
                    visible: text !== ""
                    text: results.ownPlace
                    color: Theme.bright
                    horizontalAlignment: Text.AlignHCenter
                }
            ]

            second: Repeat {
                model: results.leaders

                RankLine {}
            }
        }
    }

    Line {
        Layout.fillHeight: false

        Button {
            text: qsTr("Back to the room")
            Layout.fillWidth: true
            onClicked: Nav.back()
        }

        Button {
            visible: results.hasReport && CurrentRoom.owner && !Kiosk.active
            text: qsTr("All results")
            Layout.fillWidth: true
            onClicked: results.frame.showResults()
        }

        Button {
            visible: CurrentRoom.choosesGames && CurrentRoom.dropIn
            text: results.againText
            color: results.frame.game.color
            focus: visible
            Layout.fillWidth: true
            onClicked: CurrentRoom.start()
        }
    }
}
