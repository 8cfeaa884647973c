// What the owner can do about the person whose name they have pressed.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    function rename(name: string): void {
        Moderator.rename(name);
        dismissed();
    }

    title: Moderator.name
    maximumWidth: Theme.room(Theme.low ? 600 : 440)
    buttonColumns: Theme.low ? 4 : 2
    onDismissed: Moderator.member = 0
    onOpenChanged: field.clear()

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
        text: qsTr("This still applies if they join again on the same device. To keep everyone new out, lock the room.")
        font.pixelSize: Theme.smallText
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
            text: qsTr("Remove")
            color: Theme.peach
            onClicked: {
                Moderator.remove();
                sheet.dismissed();
            }
        }
    ]
}
