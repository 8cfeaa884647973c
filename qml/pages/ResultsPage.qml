// How a finished match came out, to look up, save as a spreadsheet, replay or delete.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    required property string matchId
    required property string board
    // Which game it was, and when.
    required property string heading
    required property string detail

    title: qsTr("Results")
    covered: confirm.open

    actions: IconButton {
        visible: past.together
        text: qsTr("Delete these results")
        symbol: "trash"
        onClicked: confirm.ask(qsTr("Delete these results, with everyone’s names and answers?"), qsTr("Delete"), () => {
            past.remove();
            Nav.back();
        })
    }

    overlays: ConfirmSheet { id: confirm }

    PastResult {
        id: past

        matchId: page.matchId
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.room(620))
        height: parent.height
        spacing: Theme.gap

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                spacing: Theme.dp(4)

                Heading {
                    text: page.heading
                    horizontalAlignment: Text.AlignHCenter
                }

                Paragraph {
                    text: page.detail
                    color: Theme.mist
                    horizontalAlignment: Text.AlignHCenter
                    Layout.bottomMargin: Theme.dp(6)
                }

                Repeat {
                    model: past.players

                    ResultLine {}
                }
            }
        }

        Line {
            Layout.fillHeight: false

            Button {
                visible: past.replayable
                text: qsTr("Replay")
                Layout.fillWidth: true
                onClicked: Nav.open(Games.forBoard(page.board).page, { replayId: page.matchId })
            }

            Button {
                text: qsTr("Save as CSV")
                color: Theme.gold
                focus: true
                Layout.fillWidth: true
                onClicked: Nav.open("studio/FilePage", { title: text, wanted: "none", use: paths => past.saveCsv(Jobs, paths[0]) })
            }
        }
    }
}
