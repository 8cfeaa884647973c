// Picks some of the campaign's parts, or one. With nothing to pick from, it is not shown.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    // The place of the list to pick from.
    required property string from
    property bool single: false
    // The place of a part that cannot be picked.
    property string except

    visible: offered.parts.count > (except ? 1 : 0) || field.problem !== ""
    control: chips.count > 0 ? chips.itemAt(0) : null

    Field {
        id: offered

        place: entry.from
    }

    Flow {
        spacing: Theme.dp(6)
        Layout.fillWidth: true

        Repeat {
            id: chips

            model: offered.parts

            Chip {
                required property string place
                required property string partId
                required property string label

                visible: place !== entry.except || picked
                room: entry.width
                group: entry.label
                text: label
                picked: entry.single ? entry.field.text === partId : Array.from(entry.field.texts).includes(partId)
                onClicked: {
                    if (!entry.single)
                        entry.field.include(partId, !picked);
                    else
                        entry.field.set(picked ? "" : partId);
                }
            }
        }

        // An imported pack may name a part that it does not have.
        Button {
            visible: entry.field.problem !== "" && entry.field.exists
            text: qsTr("Clear")
            symbol: "x"
            onClicked: entry.field.clear()
        }
    }
}
