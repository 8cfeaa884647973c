// A quiz's questions in their order, each with its answer.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

ColumnLayout {
    spacing: Theme.dp(8)

    Field {
        id: questions

        place: "questions"
    }

    GridLayout {
        columns: Theme.cramped ? 1 : Theme.narrow ? 2 : -1
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(4)
        Layout.fillHeight: false

        Button {
            text: qsTr("Add a question")
            symbol: Theme.narrow ? "" : "plus"
            color: Theme.paper
            focus: true
            Layout.fillWidth: true
            onClicked: {
                const place = Draft.addPart(questions.place);
                Draft.spotlight = place + ".text";
                Nav.open("studio/PartPage", { place });
                list.positionViewAtEnd();
            }
        }

        Button {
            text: qsTr("Add from a file")
            symbol: Theme.narrow ? "" : "images"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "any", several: true, use: files => PendingImport.bringFiles(files, true) })
        }

        Button {
            text: qsTr("Paste a list")
            symbol: Theme.narrow ? "" : "clipboard-text"
            Layout.fillWidth: true
            onClicked: PendingImport.paste(true)
        }

        Button {
            text: qsTr("Details")
            symbol: Theme.narrow ? "" : "info"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/PartPage", {})
        }
    }

    ListView {
        id: list

        spacing: Theme.dp(6)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        model: questions.parts
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        delegate: RowLayout {
            id: row

            required property int index
            required property string place
            required property string label

            width: list.width - Theme.dp(6)
            spacing: 0

            Field {
                id: whole

                place: row.place
            }

            Field {
                id: image

                place: row.place + ".image"
            }

            QuestionAnswers {
                id: answers

                place: row.place
            }

            ListRow {
                text: (row.index + 1) + ". " + row.label
                detail: whole.problem || answers.summary
                troubled: whole.problem !== ""
                picture: image.picture
                symbol: "pencil-simple"
                onClicked: Nav.open("studio/PartPage", { place: row.place })
            }

            IconButton {
                text: qsTr("Move question %1 up").arg(row.index + 1)
                symbol: "arrow-up"
                enabled: row.index > 0
                onClicked: Draft.moveUp(row.place)
            }

            IconButton {
                visible: !Theme.cramped
                text: qsTr("Move question %1 down").arg(row.index + 1)
                symbol: "arrow-down"
                enabled: row.index < list.count - 1
                onClicked: Draft.moveUp("questions[" + (row.index + 1) + "]")
            }
        }

        Paragraph {
            anchors.centerIn: parent
            width: Math.min(parent.width, Theme.column)
            visible: list.count === 0
            text: qsTr("Write your first question, or drop a spreadsheet of questions here.")
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
