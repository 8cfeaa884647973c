// One way for the story to end.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Form {
    id: form

    LineEntry { place: form.place + ".title"; label: qsTr("Title") }
    TextEntry { place: form.place + ".text"; label: qsTr("Story") }
    MediaEntry { place: form.place + ".image"; name: qsTr("Picture") }
    ConditionForm { place: form.place + ".when"; title: qsTr("Only in some games") }
    SwitchEntry { place: form.place + ".sudden"; text: qsTr("Ends the story at once"); detail: qsTr("Otherwise it waits until no quest is left") }
    SwitchEntry { place: form.place + ".defeat"; text: qsTr("Counts as a defeat") }
    NumberEntry { place: form.place + ".worth"; label: qsTr("Points") }
}
