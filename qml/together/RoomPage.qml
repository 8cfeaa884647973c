// The room between matches: how to get in, who is here, the chat, and what to play next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property GameInfo game: (Room.dropIn ? Games.findDropIn(Room.game) : null) ?? Games.find(Room.game)
    readonly property bool chatBeside: Theme.landscape && !Theme.compact && !Room.bigScreen
    readonly property string status: {
        if (Room.playing)
            return qsTr("A game is under way.");
        if (Room.dropIn)
            return Room.takenSeats === 0 ? qsTr("Nobody has joined yet.") : qsTr("%n player(s) so far", "", Room.takenSeats);
        if (Room.freeSeats > 0 && Room.canStart && Room.owner)
            return qsTr("Start now, or wait for more players.");
        if (Room.freeSeats > 0)
            return qsTr("Waiting for %n more player(s)…", "", Room.freeSeats);
        return Room.seated && !Room.ready ? qsTr("Play again when you are ready.") : qsTr("Waiting for the players to be ready…");
    }

    function handleBack(): void {
        sheets.askToLeave();
    }

    reading: true
    leastHeight: Theme.leastPageHeight
    title: game.title
    covered: sheets.covering || picker.open || memberSheet.open

    actions: [
        Button {
            visible: Room.owner && !Theme.compact
            text: Room.bigScreen ? qsTr("Leave the big screen") : qsTr("Big screen")
            symbol: Room.bigScreen ? "" : "monitor"
            enabled: !Room.inMatch
            onClicked: Room.bigScreen = !Room.bigScreen
        },
        IconButton {
            visible: Room.bigScreen && Theme.compact
            text: qsTr("Leave the big screen")
            symbol: "x"
            onClicked: Room.bigScreen = false
        },
        ChatButton {
            visible: !page.chatBeside
            onClicked: sheets.openChat()
        }
    ]

    overlays: [
        GamePicker { id: picker },
        MemberSheet { id: memberSheet },
        RoomSheets {
            id: sheets

            present: page.visible
            chatOnShow: page.chatBeside
        }
    ]

    Repeat {
        model: Room.bigScreen ? 1 : 0

        BigLobby {
            width: parent?.width ?? 0
            height: parent?.height ?? 0
            game: page.game
            status: Room.warning || page.status
            onGameWanted: sheets.askToChange(() => picker.pickFor("room"))
            onStopWanted: sheets.askToStop()
        }
    }

    RowLayout {
        anchors.fill: parent
        visible: !Room.bigScreen
        spacing: Theme.margin

        ColumnLayout {
            spacing: Theme.gap

            Scroller {
                maximumWidth: Theme.room(760)
                Layout.fillWidth: true
                Layout.fillHeight: true

                Invitation { accent: page.game.color }

                RoomBanner {
                    calm: page.status
                    Layout.fillWidth: true
                }

                GridLayout {
                    columns: Theme.narrow ? 1 : 2
                    columnSpacing: Theme.dp(8)
                    rowSpacing: Theme.dp(6)

                    Repeat {
                        model: Room.places

                        Place {
                            game: page.game
                            onGoverned: memberSheet.edit(member, name, muted)
                        }
                    }
                }

                GridLayout {
                    visible: Room.owner
                    columns: Theme.narrow ? 1 : 2
                    columnSpacing: Theme.dp(8)
                    rowSpacing: Theme.dp(6)

                    Toggle {
                        text: qsTr("Lock the room")
                        on: Room.locked
                        Layout.preferredWidth: 1
                        onSwitched: on => Room.locked = on
                    }

                    Toggle {
                        visible: !Kiosk.active
                        text: qsTr("Word filter")
                        on: Room.filtered
                        Layout.preferredWidth: 1
                        onSwitched: on => Room.filtered = on
                    }

                    Toggle {
                        text: qsTr("Guests may chat")
                        on: !Room.quiet
                        Layout.columnSpan: Theme.narrow || Kiosk.active ? 1 : 2
                        Layout.preferredWidth: 1
                        onSwitched: on => Room.quiet = !on
                    }
                }

                Button {
                    visible: Room.owner && Theme.compact && !Room.inMatch
                    text: qsTr("Big screen")
                    symbol: "monitor"
                    Layout.fillWidth: true
                    onClicked: Room.bigScreen = true
                }

                Button {
                    visible: !Room.inMatch
                    text: Room.seated ? qsTr("Give up my seat") : Room.waiting ? qsTr("Stop waiting for a seat") : qsTr("Ask for a seat")
                    Layout.fillWidth: true
                    onClicked: Room.seated || Room.waiting ? Room.stand() : Room.sit()
                }
            }

            RoomActions {
                game: page.game
                Layout.maximumWidth: Theme.room(760)
                Layout.alignment: Qt.AlignHCenter
                onGameWanted: sheets.askToChange(() => picker.pickFor("room"))
                onStopWanted: sheets.askToStop()
            }
        }

        ChatPanel {
            visible: page.chatBeside
            Layout.fillWidth: false
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.room(320)
        }
    }
}
