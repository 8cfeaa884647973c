// A question's choices, with a tick at each right one.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    required property QuestionAnswers answers

    label: qsTr("Choices. Tick each right one.")
    control: shuffler

    Repeat {
        model: entry.answers.choices

        RowLayout {
            id: row

            required property int index
            required property string words
            required property bool correct

            spacing: Theme.dp(6)

            Button {
                text: qsTr("Choice %1 is right").arg(row.index + 1)
                symbol: row.correct ? "check" : "x"
                iconOnly: true
                color: row.correct ? Theme.leaf : Theme.raised
                Accessible.role: Accessible.CheckBox
                Accessible.checked: row.correct
                onClicked: entry.answers.setCorrect(row.index, !row.correct)
            }

            TextField {
                text: row.words
                placeholderText: qsTr("Choice %1").arg(row.index + 1)
                font.pixelSize: Theme.bodyText
                onTextEdited: entry.answers.setWords(row.index, text)
            }
        }
    }

    Button {
        visible: entry.answers.canAdd
        text: qsTr("Add a choice")
        symbol: "plus"
        Layout.fillWidth: true
        onClicked: entry.answers.add()
    }

    Problem { text: entry.answers.allRight ? qsTr("With no wrong choice, players have to type the answer.") : "" }

    Toggle {
        id: shuffler

        text: qsTr("Shuffle the choices")
        detail: qsTr("Turn it off for “all of the above”")
        on: entry.answers.shuffled
        onSwitched: on => entry.answers.shuffled = on
    }
}
