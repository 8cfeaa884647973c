// What must hold for a quest, a choice or an ending.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Form {
    id: form

    property alias title: limited.text

    SwitchEntry {
        id: limited

        place: form.place
        detail: qsTr("Only if all of this is true")
        blank: ({})
    }

    ColumnLayout {
        visible: limited.field.exists
        spacing: Theme.gap

        PickEntry { place: form.place + ".classes"; from: "classes"; label: qsTr("The player’s class is") }
        PickEntry { place: form.place + ".items"; from: "items"; label: qsTr("The player carries") }
        PickEntry { place: form.place + ".deeds"; from: "deeds"; label: qsTr("The player has done") }
        AmountsEntry { place: form.place + ".atLeast"; label: qsTr("At least"); placeholder: qsTr("any") }
        AmountsEntry { place: form.place + ".atMost"; label: qsTr("At most"); placeholder: qsTr("any") }
    }
}
