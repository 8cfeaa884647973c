// How the room is run: its teams, its names, its lock and its chat. For its owner.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: options

    signal practiceWanted

    spacing: Theme.dp(6)

    Stepper {
        visible: RoomRules.mostTeams > 0
        enabled: !CurrentRoom.playing
        index: Math.max(0, RoomRules.teams - 1)
        count: RoomRules.mostTeams
        text: RoomRules.teams > 0 ? qsTr("%n team(s)", "", RoomRules.teams) : qsTr("No teams")
        previousName: qsTr("Fewer teams")
        nextName: qsTr("More teams")
        onStepped: index => RoomRules.teams = index > 0 ? index + 1 : 0
    }

    Choice {
        visible: RoomRules.mostTeams > 0 && !CurrentRoom.playing
        // It keeps its place, so that nothing moves under a finger that is counting up the teams.
        enabled: RoomRules.teams > 0
        opacity: enabled ? 1 : 0.35
        options: [{ value: "dealt", text: qsTr("Share them out evenly") }, { value: "picked", text: qsTr("Players pick") },
                  { value: "arranged", text: qsTr("I arrange them") }]
        value: RoomRules.teaming
        onChosen: value => RoomRules.teaming = value
    }

    Note {
        visible: RoomRules.mostTeams > 0
        text: qsTr("Press a name to move someone. A team scores the average of its players, so a small one can win.")
    }

    Choice {
        options: [{ value: "typed", text: qsTr("Players type names") }, { value: "approved", text: qsTr("I approve each name") },
                  { value: "generated", text: qsTr("Made-up names") }]
        value: RoomRules.naming
        onChosen: value => RoomRules.naming = value
    }

    Note {
        visible: RoomRules.naming !== "typed"
        text: RoomRules.naming === "generated" ? qsTr("Whoever joins from now on gets a name such as Plucky Otter, and types nothing.")
                                               : qsTr("Whoever joins from now on plays under a made-up name until you have approved theirs.")
    }

    GridLayout {
        columns: Theme.narrow ? 1 : 2
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(6)

        Toggle {
            text: qsTr("Lock the room")
            on: CurrentRoom.locked
            Layout.preferredWidth: Theme.room(280)
            onSwitched: on => CurrentRoom.locked = on
        }

        Toggle {
            visible: !Kiosk.active
            text: qsTr("Word filter")
            on: RoomRules.filtered
            Layout.preferredWidth: Theme.room(280)
            onSwitched: on => RoomRules.filtered = on
        }

        Toggle {
            text: qsTr("Guests may chat")
            on: !RoomRules.quiet
            Layout.preferredWidth: Theme.room(280)
            onSwitched: on => RoomRules.quiet = !on
        }

        Button {
            text: qsTr("Clear the chat")
            symbol: "trash"
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.room(280)
            onClicked: Moderator.clearChat()
        }
    }

    Button {
        visible: CurrentRoom.hosting && !Kiosk.active
        text: PracticeChoice.packs.length > 0 ? qsTr("Guests may play alone: %n pack(s)", "", PracticeChoice.packs.length) : qsTr("Let guests play alone")
        Layout.fillWidth: true
        onClicked: options.practiceWanted()
    }

    component Note: Paragraph {
        color: Theme.inkSoft
        font.pixelSize: Theme.smallText
        horizontalAlignment: Text.AlignHCenter
        Layout.bottomMargin: Theme.dp(4)
    }
}
