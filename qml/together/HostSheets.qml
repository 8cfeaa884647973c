// The sheets that only a room's owner has.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: sheets

    // The page is in a room, and on show.
    property bool present: false
    // "options", "names", "remote", "marks", "joinHelp", "practice", or empty.
    property string shown
    readonly property string front: !present || !CurrentRoom.owner ? "" : Moderator.member !== 0 ? "member" : shown

    signal told(string message)

    anchors.fill: parent
    z: 21

    Connections {
        target: Moderator
        enabled: sheets.present

        function onPaired(): void {
            if (sheets.shown === "remote")
                sheets.shown = "";
            sheets.told(qsTr("A phone is now the remote control."));
        }
    }

    MemberSheet { open: sheets.front === "member" }

    Sheet {
        open: sheets.front === "options"
        title: qsTr("Room options")
        maximumWidth: Theme.room(620)
        buttonColumns: 1
        onDismissed: sheets.shown = ""

        RoomOptions { onPracticeWanted: sheets.shown = "practice" }

        buttons: SheetButton {
            text: qsTr("Done")
            focus: true
            onClicked: sheets.shown = ""
        }
    }

    ApprovalSheet {
        open: sheets.front === "names"
        onRemoteWanted: sheets.shown = "remote"
        onDismissed: sheets.shown = ""
    }

    RemoteSheet {
        open: sheets.front === "remote"
        onDismissed: sheets.shown = ""
    }

    JoinHelpSheet {
        open: sheets.front === "joinHelp"
        onDismissed: sheets.shown = ""
    }

    PracticeSheet {
        open: sheets.front === "practice"
        onDismissed: sheets.shown = ""
    }

    MarksSheet {
        open: sheets.front === "marks" && Pacing.marks.count > 0
        onOpenChanged: closer.start()
        onDismissed: sheets.shown = ""

        // There are no marks once the game has ended, or has gone on for an owner who plays.
        Timer {
            id: closer

            interval: 0
            onTriggered: {
                if (sheets.shown === "marks" && Pacing.marks.count === 0)
                    sheets.shown = "";
            }
        }
    }
}
