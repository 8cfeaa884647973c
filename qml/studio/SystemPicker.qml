// The system's own file picker, in FilePage's place. A phone lets an app see no other files.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import Parlour

Item {
    id: picker

    required property FilePage page

    Component.onCompleted: page.wanted === "none" ? folders.open() : files.open()

    FileDialog {
        id: files

        fileMode: picker.page.several ? FileDialog.OpenFiles : FileDialog.OpenFile
        nameFilters: ({ picture: ["*.jpg *.jpeg *.png *.gif *.webp *.svg *.heic"], sound: ["*.wav *.mp3 *.ogg *.flac"] })[picker.page.wanted] ?? []
        onAccepted: picker.page.choose(Array.from(selectedFiles).map(String))
        onRejected: Nav.back()
    }

    FolderDialog {
        id: folders

        onAccepted: picker.page.choose([String(selectedFolder)])
        onRejected: Nav.back()
    }
}
