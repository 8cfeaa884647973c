// What a pack says about itself, and what can be done with the draft as a whole.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    property bool discarding: false

    LineEntry { place: "title"; label: qsTr("Title") }
    LineEntry { place: "description"; label: qsTr("Description") }
    LineEntry { place: "credit"; label: qsTr("Made by") }
    MediaEntry { place: "cover"; name: qsTr("Cover") }

    Repeat {
        model: PackKinds.pictures(Draft.kind)

        MediaEntry {
            required property var modelData

            place: modelData.key
            name: modelData.label
        }
    }

    // There is no form for a fate, so one that is wrong can only be dropped.
    Entry {
        id: fate

        visible: field.problem !== ""
        place: "fate"
        control: dropper

        Button {
            id: dropper

            text: qsTr("Do without the written fate")
            Layout.fillWidth: true
            onClicked: fate.field.clear()
        }
    }

    RowLayout {
        spacing: Theme.dp(8)
        Layout.topMargin: Theme.gap

        Button {
            text: qsTr("Export")
            symbol: "export"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: qsTr("Export to"), wanted: "none", use: folders => DraftJobs.exportTo(folders[0]) })
        }

        Button {
            text: form.discarding ? qsTr("Yes, for good") : qsTr("Discard draft")
            symbol: "trash"
            color: form.discarding ? Theme.peach : Theme.raised
            Layout.fillWidth: true
            onClicked: {
                if (!form.discarding)
                    form.discarding = true;
                else if (!hesitation.running)
                    DraftJobs.discard();
            }
        }
    }

    // A double tap must not count as a yes.
    Timer {
        id: hesitation

        running: form.discarding
        interval: Device.doubleTapTime
    }
}
