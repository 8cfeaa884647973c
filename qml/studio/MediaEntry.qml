// A picture or a sound, which can be chosen, changed and taken away.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    required property string name
    property bool isSound: false

    control: chooser

    RowLayout {
        spacing: 0

        ListRow {
            id: chooser

            text: entry.name
            detail: entry.field.file ? qsTr("Press to change it") : qsTr("None yet")
            picture: entry.isSound ? "" : entry.field.picture
            art: entry.isSound && entry.field.file ? "emoji/musical-note" : ""
            symbol: entry.isSound ? "speaker-high" : "image"
            onClicked: Nav.open("studio/FilePage", { title: entry.name, wanted: entry.isSound ? "sound" : "picture",
                                                     use: files => DraftJobs.setFile(entry.field.place, files[0], entry.isSound) })
        }

        IconButton {
            visible: entry.isSound && entry.field.file !== ""
            text: qsTr("Listen to %1").arg(entry.name)
            symbol: "play-fill"
            sound: ""
            onClicked: Sounds.playFile(entry.field.file)
        }

        IconButton {
            visible: entry.field.file !== ""
            text: qsTr("Remove %1").arg(entry.name)
            symbol: "x"
            onClicked: entry.field.set("")
        }
    }
}
