// A question of a quiz.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    QuestionAnswers {
        id: answers

        place: form.place
    }

    Field {
        id: rightOnes

        place: form.place + ".right"
    }

    TextEntry { place: form.place + ".text"; label: qsTr("Question") }

    Choice {
        columns: Theme.narrow ? 3 : 5
        options: [{ value: "choice", text: qsTr("Choices") }, { value: "trueFalse", text: qsTr("True or false") },
                  { value: "typed", text: qsTr("Type it") }, { value: "number", text: qsTr("A number") },
                  { value: "order", text: qsTr("Put in order") }]
        value: answers.kind
        accent: Theme.rose
        onChosen: value => answers.kind = value
    }

    ChoicesEntry { visible: answers.kind === "choice"; place: rightOnes.place; answers: answers }
    LinesEntry { visible: answers.kind === "typed"; place: rightOnes.place; label: qsTr("Answers that count, one to a line") }
    LinesEntry { visible: answers.kind === "order"; place: form.place + ".order"; label: qsTr("In the right order, one to a line") }

    Entry {
        id: truth

        visible: answers.kind === "trueFalse"
        place: form.place + ".isTrue"
        label: qsTr("The right answer")

        Choice {
            options: [{ value: true, text: qsTr("True") }, { value: false, text: qsTr("False") }]
            value: truth.field.exists ? truth.field.on : undefined
            accent: Theme.leaf
            onChosen: value => truth.field.set(value)
        }
    }

    Line {
        visible: answers.kind === "number"

        NumberEntry { place: form.place + ".number"; label: qsTr("The right answer"); whole: false; placeholder: "" }
        NumberEntry { place: form.place + ".tolerance"; label: qsTr("Give or take"); whole: false }
    }

    SwitchEntry { visible: answers.kind === "number"; place: form.place + ".nearest"; text: qsTr("The nearest number wins.") }
    Problem { text: answers.kind === "choice" || answers.kind === "typed" ? "" : rightOnes.problem }

    Button {
        text: qsTr("See it as a player")
        symbol: "play-fill"
        color: Theme.rose
        Layout.fillWidth: true
        onClicked: DraftJobs.tryOut({ items: [Number(/[0-9]+/.exec(form.place))], untimed: true })
    }

    LineEntry { place: form.place + ".explanation"; label: qsTr("An explanation, shown with the answer") }
    MediaEntry { place: form.place + ".image"; name: qsTr("Picture") }
    MediaEntry { place: form.place + ".sound"; name: qsTr("Sound"); isSound: true }
    NumberEntry { place: form.place + ".seconds"; label: qsTr("Seconds for this question"); placeholder: qsTr("As for the others") }
}
