// One of a scene's choices: its words, and the way to the scene that it leads to.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: choice

    required property int index
    required property string place
    required property string label
    required property StoryScenes story
    readonly property string target: story.places[next.text] ?? ""

    implicitHeight: grid.implicitHeight + 2 * grid.y
    Layout.fillWidth: true

    Field { id: words; place: choice.place + ".description" }
    Field { id: next; place: choice.place + ".next" }
    Field { id: scene; place: choice.target }

    // Not while the row is still being made.
    Timer {
        running: Draft.spotlight === words.place && choice.visible
        interval: 0
        onTriggered: {
            input.forceActiveFocus();
            Draft.spotlight = "";
        }
    }

    GridLayout {
        id: grid

        x: Theme.dp(6)
        y: Theme.dp(6)
        width: choice.width - x
        columns: 2
        columnSpacing: 0
        rowSpacing: Theme.dp(4)

        TextField {
            id: input

            text: words.text
            placeholderText: qsTr("What the player can do")
            maximumLength: 1000
            font.pixelSize: Theme.bodyText
            Accessible.name: qsTr("Choice %1").arg(choice.index + 1)
            onTextEdited: words.set(text)
        }

        EditButton {
            place: choice.place
            label: choice.label
            Layout.rowSpan: 2
        }

        Button {
            text: choice.target ? qsTr("Leads to: %1").arg(scene.label) : qsTr("Write the next scene")
            symbol: choice.target ? "caret-right" : "plus"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Accessible.name: qsTr("Choice %1").arg(choice.index + 1) + ": " + text
            onClicked: {
                const place = choice.target || choice.story.addSceneAfter(choice.place);
                Draft.spotlight = place + ".description";
                Nav.open("studio/PartPage", { place });
            }
        }
    }
}
