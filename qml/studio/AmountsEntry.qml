// A number for each of the campaign's stats.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    property string placeholder: "0"

    visible: stats.parts.count > 0 || field.problem !== ""
    control: (amounts.count > 0 ? amounts.itemAt(0) as NumberEntry : null)?.control ?? null
    shallow: true

    Field {
        id: stats

        place: "stats"
    }

    GridLayout {
        columns: Theme.cramped ? 1 : Theme.narrow ? 2 : 3
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(4)

        Repeat {
            id: amounts

            model: stats.parts

            NumberEntry {
                required property var model

                place: entry.field.inner(model.partId)
                label: model.label
                fullName: entry.label + ": " + label
                placeholder: entry.placeholder
            }
        }

        Button {
            visible: entry.field.ownProblem !== ""
            text: qsTr("Clear")
            symbol: "x"
            Layout.alignment: Qt.AlignBottom
            onClicked: entry.field.clear()
        }
    }
}
