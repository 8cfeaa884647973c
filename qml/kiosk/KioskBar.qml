// The strip along the bottom, from which home is always one touch away.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Rectangle {
    id: bar

    // The screen is tall enough for the reach button to help.
    property bool tall: false
    // The left end is kept free for the staff's long press.
    readonly property int corner: Theme.dp(Theme.narrow ? 40 : 64)
    readonly property bool roomy: width >= Theme.dp(860)
    readonly property var languages: Array.from(KioskSettings.languages)

    height: Theme.dp(60)
    color: Theme.well

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: bar.corner
        anchors.rightMargin: bar.roomy ? bar.corner : Theme.dp(8)
        spacing: Theme.dp(8)

        Button {
            text: qsTr("Home")
            symbol: "house"
            iconOnly: Theme.narrow
            color: Theme.accent
            onClicked: Nav.home()
        }

        Button {
            visible: bar.tall
            text: Kiosk.reach ? qsTr("Full height") : qsTr("Lower")
            symbol: "wheelchair"
            iconOnly: Theme.narrow
            color: Kiosk.reach ? Theme.paper : Theme.raised
            Accessible.description: qsTr("Moves all controls to the lower part of the screen")
            onClicked: Kiosk.reach = !Kiosk.reach
        }

        Item { Layout.fillWidth: true }

        Choice {
            visible: bar.roomy && bar.languages.length > 1
            options: bar.languages.map(code => ({ value: code, text: Language.nameOf(code) }))
            value: Language.code
            accent: Theme.paper
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.dp(108) * bar.languages.length
            onChosen: code => Preferences.language = code
        }

        Button {
            visible: !bar.roomy && bar.languages.length > 1
            text: Language.nameOf(Language.code)
            symbol: "translate"
            iconOnly: Theme.narrow
            Accessible.description: qsTr("Changes the language")
            onClicked: Preferences.language = bar.languages[(bar.languages.indexOf(Language.code) + 1) % bar.languages.length]
        }

        Item {
            visible: bar.roomy
            Layout.fillWidth: true
        }

        Button {
            text: Kiosk.phase === Kiosk.Staff ? qsTr("Lock") : qsTr("Goodbye")
            symbol: Kiosk.phase === Kiosk.Staff ? "lock-key-fill" : "sign-out"
            iconOnly: Theme.narrow
            onClicked: Kiosk.rest()
        }
    }
}
