// Asks for the grown-ups' PIN.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    property bool wrong: false
    // "I forgot it" counts only from someone who can read.
    property bool forgetting: false

    signal unlocked

    title: qsTr("Ask a grown-up")
    script: [title]
    maximumWidth: Theme.room(Theme.low ? 520 : 380)
    Component.onCompleted: open = true

    Connections {
        target: GrownUpLock

        function onFailed(): void {
            sheet.wrong = true;
        }

        function onOpened(): void {
            sheet.unlocked();
        }
    }

    Prose {
        text: sheet.forgetting ? qsTr("To have the lock come off in a day, enter these numbers: seven, two, nine, four.")
            : GrownUpLock.wait > 0 ? (sheet.wrong ? qsTr("That is not the PIN.") + " " : "") + qsTr("Try again in %1.").arg(Format.clock(GrownUpLock.wait))
            : GrownUpLock.forgotten ? qsTr("Someone has said that the PIN is forgotten. Unless you enter it, the lock comes off on %1.")
                                          .arg(GrownUpLock.opensAt.toLocaleString(Format.locale, Locale.ShortFormat))
            : qsTr("Enter the PIN.")
        color: GrownUpLock.wait > 0 ? Theme.red : Theme.inkSoft
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    PinPad {
        enabled: (sheet.forgetting || GrownUpLock.wait === 0) && !GrownUpLock.working
        onEntered: digits => {
            if (!sheet.forgetting)
                GrownUpLock.tryPin(digits);
            else if (digits === "7294")
                GrownUpLock.forget();
            sheet.forgetting = false;
        }
    }

    buttons: [
        SheetButton {
            text: qsTr("Cancel")
            symbol: "x"
            color: Theme.accent
            onClicked: sheet.dismissed()
        },
        SheetButton {
            visible: !GrownUpLock.forgotten && !sheet.forgetting
            text: qsTr("I forgot it")
            onClicked: sheet.forgetting = true
        }
    ]
}
