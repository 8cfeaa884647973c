// A pack's pictures, each with its name ready to type.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

ColumnLayout {
    id: overview

    // What to do while there are none.
    required property string advice
    // An item can be a word, with no picture.
    property bool takesWords: false

    spacing: Theme.dp(8)

    Field {
        id: list

        place: PackKinds.items(Draft.kind)
    }

    Line {
        spacing: Theme.dp(8)
        Layout.fillHeight: false

        Button {
            text: qsTr("Add photos")
            symbol: Theme.narrow ? "" : "images"
            color: Theme.paper
            focus: true
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "any", several: true, use: files => DraftJobs.addFiles(files) })
        }

        Button {
            visible: overview.takesWords
            text: qsTr("Add a word")
            symbol: Theme.narrow ? "" : "text-aa"
            Layout.fillWidth: true
            onClicked: {
                const place = Draft.addPart(list.place);
                Draft.spotlight = place + ".name";
                Nav.open("studio/PartPage", { place });
            }
        }

        Button {
            text: qsTr("Details")
            symbol: Theme.narrow ? "" : "info"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/PartPage", {})
        }
    }

    GridView {
        id: grid

        cellWidth: width / Math.max(1, Math.floor(width / Theme.room(300)))
        cellHeight: Theme.dp(76)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        model: list.parts
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Well {
            id: card

            required property int index
            required property string place
            required property string label

            width: grid.cellWidth - Theme.dp(6)
            height: grid.cellHeight - Theme.dp(6)

            Field {
                id: whole

                place: card.place
            }

            Field {
                id: name

                place: card.place + ".name"
            }

            Field {
                id: image

                place: card.place + ".image"
            }

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.dp(7)
                spacing: Theme.dp(6)

                Rectangle {
                    implicitWidth: Theme.dp(56)
                    implicitHeight: implicitWidth
                    radius: Theme.dp(10)
                    color: Theme.paper

                    Glyph {
                        anchors.centerIn: parent
                        symbol: image.picture ? "" : "text-aa"
                        color: Theme.inkSoft
                    }

                    Picture {
                        anchors.fill: parent
                        anchors.margins: Theme.dp(3)
                        address: image.picture
                    }
                }

                TextField {
                    text: name.text
                    placeholderText: qsTr("Name")
                    font.pixelSize: Theme.bodyText
                    Accessible.name: qsTr("Name %1").arg(card.index + 1)
                    onTextEdited: name.set(text)
                }

                IconButton {
                    text: qsTr("Edit %1").arg(card.label)
                    symbol: whole.problem ? "warning" : "pencil-simple"
                    color: whole.problem ? Theme.peach : Theme.paper
                    onClicked: Nav.open("studio/PartPage", { place: card.place })
                }
            }
        }

        Paragraph {
            anchors.centerIn: parent
            width: Math.min(parent.width, Theme.column)
            visible: grid.count === 0
            text: overview.advice
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height - Theme.gap
                visible: !Theme.low && !Theme.largePrint
                name: PackKinds.art(Draft.kind)
                size: Theme.dp(88)
            }
        }
    }
}
