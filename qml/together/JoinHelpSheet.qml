// What usually keeps phones out of a party, and this device's other addresses.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    title: qsTr("Can’t they join?")
    maximumWidth: Theme.room(560)
    buttonColumns: 1

    Prose { text: qsTr("Phones must be on the same Wi-Fi as this device, not on mobile data or a VPN.") }
    Prose { text: qsTr("The guest Wi-Fi of a school or hotel often keeps devices apart. A phone’s hotspot does not: put everyone on that.") }
    Prose { text: qsTr("A firewall on this device must let Parlour take connections.") }

    Prose {
        visible: PartyAddress.others.length > 0
        text: qsTr("The code leads to %1. This device is on other networks too:").arg(CurrentRoom.address)
        heavy: true
    }

    Repeat {
        model: PartyAddress.others

        SheetButton {
            required property string modelData

            text: qsTr("Use %1").arg(modelData)
            color: Theme.accent
            onClicked: {
                sheet.dismissed();
                PartyAddress.use(modelData);
            }
        }
    }

    buttons: SheetButton {
        text: qsTr("Done")
        focus: true
        onClicked: sheet.dismissed()
    }
}
