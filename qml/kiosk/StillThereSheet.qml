// Asks whether anyone is there, and counts down to the end of the visit.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    open: Kiosk.countdown > 0
    title: qsTr("Still there?")
    maximumWidth: Theme.room(420)
    buttonColumns: 1
    onOpenChanged: {
        if (open)
            here.forceActiveFocus();
    }
    onDismissed: Kiosk.stay()

    Rectangle {
        implicitWidth: Theme.dp(Theme.low ? 72 : 110)
        implicitHeight: implicitWidth
        radius: width / 2
        color: Theme.paperShade
        Layout.alignment: Qt.AlignHCenter

        Label {
            anchors.centerIn: parent
            text: Kiosk.countdown
            heavy: true
            color: Theme.ink
            font.pixelSize: parent.width / 2
        }
    }

    Prose {
        text: Kiosk.phase === Kiosk.Staff ? qsTr("The staff area is about to lock.")
                                          : qsTr("The table is about to be cleared for the next visitor.")
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    buttons: [
        SheetButton {
            id: here

            text: qsTr("I’m still here")
            color: Theme.accent
            large: true
            onClicked: Kiosk.stay()
        },
        SheetButton {
            text: qsTr("Start afresh")
            onClicked: Kiosk.rest()
        }
    ]
}
