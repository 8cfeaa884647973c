// What comes of a choice.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    TextEntry { place: form.place + ".result"; label: qsTr("What happens") }
    AmountsEntry { place: form.place + ".effects"; label: qsTr("Changes") }
    PickEntry { place: form.place + ".gain"; from: "items"; label: qsTr("Gains") }
    PickEntry { place: form.place + ".spend"; from: "items"; label: qsTr("Loses") }
    PickEntry { place: form.place + ".deeds"; from: "deeds"; label: qsTr("Counts as") }

    StoryScenes {
        id: scenes

        quest: form.quest
    }

    Field { id: plain; place: "plain" }

    Entry {
        id: next

        place: form.place + ".next"
        label: qsTr("Leads on to")
        control: adder

        Flow {
            spacing: Theme.dp(6)
            Layout.fillWidth: true

            Repeat {
                model: scenes.nodes

                Chip {
                    required property int index
                    required property string sceneId
                    required property string label

                    visible: index > 0 || plain.on
                    room: next.width
                    group: next.label
                    text: label
                    picked: next.field.text === sceneId
                    onClicked: next.field.set(picked ? "" : sceneId)
                }
            }

            Button {
                id: adder

                text: qsTr("A new scene")
                symbol: "plus"
                onClicked: Nav.open("studio/PartPage", { place: scenes.addSceneAfter(form.place) })
            }
        }
    }
}
