// The settings of whoever is playing, and of this device.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    title: qsTr("Settings")

    Scroller {
        anchors.fill: parent
        maximumWidth: sides.beside ? width : Theme.column

        SideBySide {
            id: sides

            beside: Theme.landscape && !Theme.compact

            first: [
                Heading { text: qsTr("For %1").arg(Profiles.name) },
                Stepper {
                    readonly property var codes: Array.of("").concat(Array.from(Language.codes))

                    index: Math.max(0, codes.indexOf(Preferences.language))
                    count: codes.length
                    text: Language.nameOf(Preferences.language) || qsTr("The device’s language")
                    avatar: "globe-with-meridians"
                    previousName: qsTr("Previous language")
                    nextName: qsTr("Next language")
                    onStepped: index => Preferences.language = codes[index]
                },
                OwnOptions {},
                Heading { text: qsTr("For everyone on this device") },
                VolumeRow {
                    volume: Preferences.volume
                    onMoved: volume => Preferences.volume = volume
                },
                Toggle {
                    text: qsTr("Mute")
                    on: Preferences.muted
                    onSwitched: on => Preferences.muted = on
                },
                Toggle {
                    text: qsTr("Full screen")
                    on: Preferences.fullScreen
                    onSwitched: on => Preferences.fullScreen = on
                }
            ]

            second: [
                Heading { text: qsTr("Easier to see and play") },
                AccessOptions {},
                Heading { text: qsTr("For grown-ups") },
                Button {
                    text: qsTr("Grown-ups’ lock")
                    symbol: "lock-key-fill"
                    Layout.fillWidth: true
                    onClicked: Nav.asGrownUp(() => Nav.open("lock/LockPage", {}))
                },
                Button {
                    text: qsTr("Kiosk PIN")
                    symbol: "monitor"
                    Layout.fillWidth: true
                    onClicked: Nav.asGrownUp(() => Nav.open("kiosk/PinPage", {}))
                },
                Button {
                    text: qsTr("About")
                    symbol: "info"
                    Layout.fillWidth: true
                    onClicked: Nav.open("pages/AboutPage", {})
                }
            ]
        }
    }
}
