// Asks for the staff's PIN. Left alone, it goes away.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    property string problem

    title: qsTr("Staff only")
    maximumWidth: Theme.room(Theme.low ? 480 : 360)
    buttonColumns: 1
    onDismissed: open = false
    onOpenChanged: {
        pad.digits = problem = "";
        patience.restart();
        if (open)
            forceActiveFocus();
    }

    Connections {
        target: StaffLock

        function onFailed(message: string): void {
            sheet.problem = message;
        }
    }

    Connections {
        target: Kiosk

        function onCountdownChanged(): void {
            sheet.open = false;
        }
    }

    Timer {
        id: patience

        interval: 30000
        onTriggered: sheet.open = false
    }

    Prose {
        text: !StaffLock.hasPin ? qsTr("No PIN has been set. Stop the kiosk, and set one in Settings or with parlour --set-pin.")
            : StaffLock.wait > 0 ? sheet.problem + " " + qsTr("Try again in %1.").arg(Format.clock(StaffLock.wait))
            : qsTr("Enter the PIN.")
        color: StaffLock.wait > 0 ? Theme.red : Theme.inkSoft
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    PinPad {
        id: pad

        visible: StaffLock.hasPin
        enabled: StaffLock.wait === 0 && !StaffLock.working
        onDigitsChanged: patience.restart()
        onEntered: pin => StaffLock.tryPin(pin)
    }

    buttons: SheetButton {
        text: qsTr("Cancel")
        onClicked: sheet.dismissed()
    }
}
