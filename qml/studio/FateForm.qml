// A closing sentence for each way in which two stats can end up.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    spacing: Theme.gap

    FateTable { id: table }

    Field { id: stats; place: "stats" }

    Entry {
        id: fate

        visible: stats.parts.count > 0 || field.exists
        place: "fate"
        control: toggle
        shallow: true

        Toggle {
            id: toggle

            text: qsTr("Tell the player’s fate")
            detail: qsTr("A last sentence that depends on two stats")
            on: fate.field.exists
            onSwitched: on => on ? table.begin() : fate.field.clear()
        }
    }

    Axis { key: "rows"; label: qsTr("First stat") }
    Axis { key: "columns"; label: qsTr("Second stat") }

    // An imported story may have too few or too many.
    Entry {
        visible: field.ownProblem !== ""
        place: "fate.texts"
        control: fitter

        Button {
            id: fitter

            text: qsTr("Update the texts below")
            Layout.fillWidth: true
            onClicked: table.fit()
        }
    }

    Repeat {
        model: table.cells

        TextEntry {
            required property string cell
            required property string bands

            place: cell
            label: bands
        }
    }

    component Axis: ColumnLayout {
        id: axis

        required property string key
        property alias label: stat.label

        visible: fate.field.exists
        spacing: Theme.dp(6)

        PickEntry {
            id: stat

            place: "fate." + axis.key + ".stat"
            from: "stats"
            single: true
        }

        Entry {
            id: edges

            place: "fate." + axis.key + ".edges"
            label: qsTr("The fate changes at these numbers")

            TextField {
                text: Array.from(edges.field.texts).join(", ")
                placeholderText: "10, 50"
                font.pixelSize: Theme.bodyText
                Accessible.name: axis.label + ": " + edges.label
                onEditingFinished: table.setEdges(axis.key, text)
            }
        }
    }
}
