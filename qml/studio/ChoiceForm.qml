// Something that the adventurer can do.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    LineEntry { place: form.place + ".description"; label: qsTr("What the player can do") }
    MediaEntry { place: form.place + ".image"; name: qsTr("Picture on its button") }
    ResultForm { place: form.place }
    ConditionForm { place: form.place + ".needs"; title: qsTr("Locked for some players") }

    SwitchEntry {
        id: check

        place: form.place + ".check"
        text: qsTr("Roll the dice")
        detail: qsTr("Two dice must reach a target, or it goes wrong")
        blank: ({ target: 7, failure: {} })
    }

    ColumnLayout {
        visible: check.field.exists
        spacing: Theme.gap

        NumberEntry { place: form.place + ".check.target"; label: qsTr("Target") }
        PickEntry { place: form.place + ".check.stat"; from: "stats"; single: true; label: qsTr("Add to the dice") }
        Heading { text: qsTr("If it goes wrong") }
        ResultForm { place: form.place + ".check.failure" }
    }

    Field {
        id: classes

        place: "classes"
    }

    PartList {
        visible: classes.parts.count > 0 || field.parts.count > 0
        place: form.place + ".byClass"
        label: qsTr("Other results for some classes")
        addText: qsTr("Add a result for a class")
    }
}
