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
    readonly property bool roomy: width >= Theme.room(960)
    readonly property bool tight: width < Theme.room(620)
    readonly property var languages: Array.from(KioskSettings.languages)

    signal accessWanted

    height: Theme.dp(60)
    color: Theme.well

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: bar.corner
        anchors.rightMargin: bar.roomy ? bar.corner : Theme.dp(8)
        spacing: Theme.dp(bar.tight ? 4 : 8)

        Button {
            text: qsTr("Home")
            symbol: "house"
            iconOnly: bar.tight
            color: Theme.accent
            onClicked: Nav.home()
        }

        Button {
            visible: bar.tall
            text: Kiosk.reach ? qsTr("Full height") : qsTr("Lower")
            symbol: "wheelchair"
            iconOnly: bar.tight
            color: Kiosk.reach ? Theme.paper : Theme.raised
            Accessible.description: qsTr("Moves all controls to the lower part of the screen")
            onClicked: Kiosk.reach = !Kiosk.reach
        }

        Button {
            text: qsTr("Easier to see and play")
            symbol: "text-aa"
            iconOnly: true
            onClicked: bar.accessWanted()
        }

        Item { Layout.fillWidth: true }

        Choice {
            visible: bar.roomy && bar.languages.length > 1
            options: bar.languages.map(code => ({ value: code, text: Language.nameOf(code) }))
            value: Language.code
            accent: Theme.paper
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.room(108) * bar.languages.length
            onChosen: code => Preferences.language = code
        }

        Button {
            visible: !bar.roomy && bar.languages.length > 1
            text: Language.nameOf(Language.code)
            symbol: "translate"
            iconOnly: bar.tight || bar.tall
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
            iconOnly: bar.tight
            onClicked: Kiosk.rest()
        }
    }
}
