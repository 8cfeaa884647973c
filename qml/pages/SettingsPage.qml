// The settings of this device.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    title: qsTr("Settings")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.column

        VolumeRow {
            volume: Preferences.volume
            onMoved: volume => Preferences.volume = volume
        }

        Toggle {
            text: qsTr("Mute")
            on: Preferences.muted
            onSwitched: on => Preferences.muted = on
        }

        Toggle {
            text: qsTr("Reduced motion")
            detail: qsTr("No sliding, spinning or confetti")
            on: Preferences.reducedMotion
            onSwitched: on => Preferences.reducedMotion = on
        }

        Toggle {
            text: qsTr("Full screen")
            on: Preferences.fullScreen
            onSwitched: on => Preferences.fullScreen = on
        }

        Button {
            text: qsTr("Kiosk PIN")
            symbol: "lock-key-fill"
            Layout.fillWidth: true
            onClicked: Nav.open("kiosk/PinPage", {})
        }

        Button {
            text: qsTr("About")
            symbol: "info"
            Layout.fillWidth: true
            onClicked: Nav.open("pages/AboutPage", {})
        }
    }
}
