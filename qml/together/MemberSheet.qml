// What the owner can do about the person whose name they have pressed.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    // Remove has been pressed once, and would take marks with it.
    property bool warned: false

    function rename(name: string): void {
        Moderator.rename(name);
        dismissed();
    }

    title: Moderator.name
    maximumWidth: Theme.room(Theme.low ? 600 : 440)
    buttonColumns: Theme.low ? 4 : 2
    onDismissed: Moderator.member = 0
    onOpenChanged: {
        field.clear();
        warned = false;
    }

    // At a kiosk the owner is a visitor, who is not to put a name on its screen either.
    Line {
        visible: !Kiosk.active

        TextField {
            id: field

            placeholderText: qsTr("A new name")
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: {
                if (text.trim() !== "")
                    sheet.rename(text);
            }
        }

        Button {
            text: qsTr("Rename")
            enabled: field.text.trim() !== ""
            color: Theme.accent
            Layout.fillWidth: Theme.cramped
            Layout.preferredHeight: field.height
            onClicked: sheet.rename(field.text)
        }
    }

    TeamPicker {
        visible: RoomRules.teams > 0
        current: Moderator.team
        onPicked: team => {
            Moderator.putInTeam(team);
            sheet.dismissed();
        }
    }

    Prose {
        text: sheet.warned ? qsTr("Their answers in the last game will be deleted too. To keep those, rename them instead.")
                           : qsTr("This still applies if they join again on the same device. To keep everyone new out, lock the room.")
        color: sheet.warned ? Theme.red : Theme.ink
        announced: sheet.warned
        font.pixelSize: sheet.warned ? Theme.bodyText : Theme.smallText
        horizontalAlignment: Text.AlignHCenter
    }

    buttons: [
        SheetButton {
            text: qsTr("Make up a name")
            onClicked: sheet.rename("")
        },
        SheetButton {
            text: Moderator.muted ? qsTr("Unmute") : qsTr("Mute")
            symbol: "chat-circle-slash"
            onClicked: {
                Moderator.mute(!Moderator.muted);
                sheet.dismissed();
            }
        },
        SheetButton {
            text: qsTr("Cancel")
            focus: true
            onClicked: sheet.dismissed()
        },
        SheetButton {
            text: sheet.warned ? qsTr("Remove anyway") : qsTr("Remove")
            color: Theme.peach
            onClicked: {
                sheet.warned = !sheet.warned && CurrentRoom.matchMode !== "" && !CurrentRoom.playing;
                if (sheet.warned)
                    return;
                Moderator.remove();
                sheet.dismissed();
            }
        }
    ]
}
