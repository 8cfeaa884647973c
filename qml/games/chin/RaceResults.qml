// The end of a race: the podium, everyone's results, and the faces that were missed most.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: results

    required property RaceModel race
    required property Verdict verdict
    property bool wide: false

    spacing: Theme.gap

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true

        GridLayout {
            columns: results.wide ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.gap

            ColumnLayout {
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

                Heading {
                    visible: results.race.missed.count > 0
                    text: qsTr("Most missed")
                }

                Repeat {
                    model: results.race.missed

                    RowLayout {
                        id: face

                        required property int index
                        required property string name
                        required property string picture
                        required property int missed
                        required property int asked

                        visible: index < 3
                        spacing: Theme.dp(10)

                        Picture {
                            address: face.visible ? face.picture : ""
                            resolution: Theme.dp(96)
                            fillMode: Image.PreserveAspectCrop
                            Layout.preferredWidth: Theme.dp(44)
                            Layout.preferredHeight: Theme.dp(44)
                        }

                        Paragraph {
                            text: face.name
                            heavy: true
                        }

                        Label {
                            text: qsTr("%1 of %2").arg(face.missed).arg(face.asked)
                            color: Theme.peach
                        }
                    }
                }
            }

            ColumnLayout {
                spacing: Theme.dp(4)
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop

                Repeat {
                    model: results.race.racers

                    RacerLine {
                        required property int rightAnswers
                        required property int roundsRaced

                        note: qsTr("%1 of %2 right").arg(rightAnswers).arg(roundsRaced)
                    }
                }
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
            visible: CurrentRoom.owner && !Kiosk.active
            text: qsTr("Save as CSV")
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "none", use: paths => results.race.saveResults(Jobs, paths[0]) })
        }

        Button {
            visible: CurrentRoom.owner && CurrentRoom.dropIn
            text: qsTr("Race again")
            color: Theme.sky
            focus: visible
            Layout.fillWidth: true
            onClicked: CurrentRoom.start()
        }
    }
}
