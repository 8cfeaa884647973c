// Staff bring packs in, and carry the whole set-up to or from another kiosk.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Page {
    title: qsTr("Packs and set-up")
    covered: confirm.open
    overlays: ConfirmSheet { id: confirm }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(620)

        ListRow {
            text: qsTr("Import packs")
            detail: qsTr("One .parlour file, or all in a folder")
            art: "emoji/inbox-tray"
            focus: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "pack", folderText: qsTr("Use this whole folder"),
                                                     use: paths => KioskFiles.importPacks(paths[0]) })
        }

        ListRow {
            text: qsTr("Export the set-up")
            detail: qsTr("Settings and packs, as one file")
            art: "emoji/package"
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "none", use: paths => KioskFiles.exportSetup(paths[0]) })
        }

        ListRow {
            text: qsTr("Import a set-up")
            detail: qsTr("From another kiosk")
            art: "emoji/file-folder"
            onClicked: Nav.open("studio/FilePage", {
                title: text, wanted: "setup",
                use: paths => confirm.ask(qsTr("Replace this kiosk’s settings? Its packs, scores and PIN stay."), qsTr("Replace"),
                                          () => KioskFiles.importSetup(paths[0]))
            })
        }

        Paragraph {
            text: qsTr("A set-up file holds the venue’s key if the kiosk is enrolled, so keep it safe. It never holds the PIN, scores or usage.")
            color: Theme.mist
            font.pixelSize: Theme.smallText
        }
    }
}
