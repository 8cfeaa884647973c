// A list of parts, each of which leads to its form, and a button to add one.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    required property string addText

    control: adder
    shallow: true

    Repeat {
        model: entry.field.parts

        ListRow {
            id: row

            required property int index
            required property string place
            required property string label

            text: label
            title: entry.place === "quests" ? (index + 1) + ". " + label : label
            detail: part.problem
            troubled: part.problem !== ""
            onClicked: Nav.open("studio/PartPage", { place })

            Field {
                id: part

                place: row.place
            }
        }
    }

    Button {
        id: adder

        text: entry.addText
        symbol: "plus"
        Layout.fillWidth: true
        onClicked: Nav.open("studio/PartPage", { place: Draft.addPart(entry.place) })
    }
}
