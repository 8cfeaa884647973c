// What the owner can do about someone.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    property int member
    property bool muted

    function edit(id: int, name: string, isMuted: bool): void {
        member = id;
        title = name;
        muted = isMuted;
        open = true;
    }

    maximumWidth: Theme.room(380)
    buttonColumns: 1
    onDismissed: open = false

    Prose {
        text: qsTr("It holds if they join again from the same device. To keep all newcomers out, lock the room.")
        horizontalAlignment: Text.AlignHCenter
    }

    buttons: [
        SheetButton {
            text: sheet.muted ? qsTr("Unmute") : qsTr("Mute")
            symbol: "chat-circle-slash"
            onClicked: {
                CurrentRoom.mute(sheet.member, !sheet.muted);
                sheet.dismissed();
            }
        },
        SheetButton {
            text: qsTr("Remove")
            color: Theme.peach
            onClicked: {
                CurrentRoom.remove(sheet.member);
                sheet.dismissed();
            }
        },
        SheetButton {
            text: qsTr("Cancel")
            focus: true
            onClicked: sheet.dismissed()
        }
    ]
}
