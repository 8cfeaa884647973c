// The room between matches: how to get in, who is here, the chat, and what to play next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property GameInfo game: Games.find(Room.game)
    readonly property bool chatBeside: Theme.landscape && !Theme.compact
    readonly property string status: {
        if (Room.playing)
            return qsTr("A game is under way.");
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

    actions: ChatButton {
        visible: !page.chatBeside
        onClicked: sheets.openChat()
    }

    overlays: [
        GamePicker { id: picker },
        MemberSheet { id: memberSheet },
        RoomSheets {
            id: sheets

            present: page.visible
            chatOnShow: page.chatBeside
        }
    ]

    RowLayout {
        anchors.fill: parent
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
                }

                Button {
                    visible: !Room.playing || !Room.seated
                    text: Room.seated ? qsTr("Give up my seat") : Room.waiting ? qsTr("Stop waiting for a seat") : qsTr("Ask for a seat")
                    Layout.fillWidth: true
                    onClicked: Room.seated || Room.waiting ? Room.stand() : Room.sit()
                }
            }

            Line {
                spacing: Theme.dp(8)
                Layout.fillHeight: false
                Layout.maximumWidth: Theme.room(760)
                Layout.alignment: Qt.AlignHCenter

                Action {
                    visible: Room.owner && !Room.playing
                    text: qsTr("Another game")
                    onClicked: picker.pickFor("room")
                }

                Action {
                    visible: Room.owner && Room.freeSeats > 0 && page.game.bots.length > 0
                    text: qsTr("Fill with bots")
                    onClicked: Room.fillWithBots()
                }

                Action {
                    visible: Room.seated && !Room.ready && !Room.playing
                    text: qsTr("Ready")
                    color: page.game.color
                    focus: visible
                    onClicked: Room.rematch()
                }

                Action {
                    visible: Room.playing
                    text: qsTr("To the game")
                    color: page.game.color
                    focus: visible
                    onClicked: Nav.toMatch()
                }
            }
        }

        ChatPanel {
            visible: page.chatBeside
            Layout.fillWidth: false
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.room(320)
        }
    }

    component Action: Button {
        large: !Theme.compact
        Layout.fillWidth: true
    }
}
