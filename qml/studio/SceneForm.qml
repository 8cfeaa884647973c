// A piece of the story, and its choices, or the ending that it is.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    StoryScenes {
        id: scenes

        quest: form.quest
    }

    TextEntry { place: form.place + ".description"; label: qsTr("Story") }

    Entry {
        id: choices

        visible: !ending.exists || field.parts.count > 0
        place: form.place + ".choices"
        label: qsTr("Choices")
        control: adder
        shallow: true

        Repeat {
            model: choices.field.parts

            ChoiceRow { story: scenes }
        }

        Button {
            id: adder

            text: qsTr("Add a choice")
            symbol: "plus"
            Layout.fillWidth: true
            onClicked: Draft.spotlight = Draft.addPart(choices.place) + ".description"
        }
    }

    Field {
        id: ending

        place: form.place + ".ending"
    }

    Toggle {
        text: qsTr("The story ends here")
        on: ending.exists
        onSwitched: on => scenes.setEnding(form.place, on)
    }

    LineEntry { visible: ending.exists; place: form.place + ".ending.title"; label: qsTr("What this ending is called") }
    SwitchEntry { visible: ending.exists; place: form.place + ".ending.defeat"; text: qsTr("Counts as a defeat") }
    MediaEntry { place: form.place + ".image"; name: qsTr("Picture") }
}
