// The end of a game for the whole room: the podium and the places, and what to do next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: results

    required property Verdict verdict
    required property string againText
    property color accent
    property bool wide: false
    // Items for below the podium, for the column of places, and for between the buttons.
    property alias notes: notesSlot.data
    property alias places: placesSlot.data
    property alias buttons: buttonSlot.data

    spacing: Theme.gap

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true

        GridLayout {
            columns: results.wide ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.gap

            ColumnLayout {
                id: notesSlot

                spacing: Theme.dp(4)
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop

                Heading {
                    text: results.verdict.headline
                    font.pixelSize: Theme.titleText
                    horizontalAlignment: Text.AlignHCenter
                    announced: true
                }

                Paragraph {
                    visible: text !== ""
                    text: results.verdict.reason
                    color: Theme.mist
                    horizontalAlignment: Text.AlignHCenter
                }

                Podium {
                    visible: results.verdict.podium.count > 0
                    verdict: results.verdict
                    size: Theme.dp(Theme.compact ? 64 : 140)
                    Layout.alignment: Qt.AlignHCenter
                    Layout.bottomMargin: Theme.gap
                }
            }

            ColumnLayout {
                id: placesSlot

                spacing: Theme.dp(4)
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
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

        RowLayout {
            id: buttonSlot

            visible: children.length > 0 && CurrentRoom.owner && !Kiosk.active
        }

        Button {
            visible: CurrentRoom.owner && CurrentRoom.dropIn
            text: results.againText
            color: results.accent
            focus: visible
            Layout.fillWidth: true
            onClicked: CurrentRoom.start()
        }
    }
}
