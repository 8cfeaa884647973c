// The room between matches: how to get in, who is here, the chat, and what to play next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property GameInfo game: Games.forMode(CurrentRoom.game, CurrentRoom.mode)
    readonly property bool chatBeside: Theme.landscape && !Theme.compact && !CurrentRoom.bigScreen && !GrownUpLock.hidesChat
    readonly property string status: {
        if (CurrentRoom.playing)
            return qsTr("A game is under way.");
        if (CurrentRoom.crowded)
            return qsTr("Waiting for the host to start…");
        if (CurrentRoom.dropIn)
            return CurrentRoom.takenSeats === 0 ? qsTr("Nobody has joined yet.") : qsTr("%n player(s) so far", "", CurrentRoom.takenSeats);
        if (CurrentRoom.freeSeats > 0 && CurrentRoom.canStart && CurrentRoom.owner)
            return qsTr("Start now, or wait for more players.");
        if (CurrentRoom.freeSeats > 0)
            return qsTr("Waiting for %n more player(s)…", "", CurrentRoom.freeSeats);
        return CurrentRoom.seated && !CurrentRoom.ready ? qsTr("Play again when you are ready.") : qsTr("Waiting for the players to be ready…");
    }

    function handleBack(): void {
        sheets.askToLeave();
    }

    reading: true
    leastHeight: Theme.leastPageHeight
    title: game.title
    aside: Theme.narrow ? "" : CurrentRoom.packTitle
    asideIsExcerpt: true
    covered: sheets.covering || picker.open

    actions: [
        Button {
            visible: CurrentRoom.owner && !Theme.compact
            text: CurrentRoom.bigScreen ? qsTr("Leave the big screen") : qsTr("Big screen")
            symbol: CurrentRoom.bigScreen ? "" : "monitor"
            enabled: !CurrentRoom.inMatch
            onClicked: CurrentRoom.bigScreen = !CurrentRoom.bigScreen
        },
        IconButton {
            visible: CurrentRoom.bigScreen && Theme.compact
            text: qsTr("Leave the big screen")
            symbol: "x"
            onClicked: CurrentRoom.bigScreen = false
        },
        ChatButton {
            visible: !page.chatBeside
            onClicked: sheets.openChat()
        }
    ]

    overlays: [
        GamePicker {
            id: picker

            players: CurrentRoom.players
        },
        RoomSheets {
            id: sheets

            present: page.visible
            chatOnShow: page.chatBeside
        }
    ]

    Repeat {
        model: CurrentRoom.bigScreen ? 1 : 0

        BigLobby {
            width: parent?.width ?? 0
            height: parent?.height ?? 0
            game: page.game
            status: CurrentRoom.warning || page.status
            onSheetWanted: sheet => sheets.openForHost(sheet)
            onGameWanted: sheets.askToChange(() => picker.pickFor("room"))
            onStopWanted: sheets.askToStop()
        }
    }

    RowLayout {
        anchors.fill: parent
        visible: !CurrentRoom.bigScreen
        spacing: Theme.margin

        ColumnLayout {
            spacing: Theme.gap

            Scroller {
                maximumWidth: Theme.room(760)
                Layout.fillWidth: true
                Layout.fillHeight: true

                Invitation { accent: page.game.color }

                JoinHelpNote { onHelpWanted: sheets.openForHost("joinHelp") }

                RoomBanner {
                    calm: page.status
                    Layout.fillWidth: true
                }

                NamesButton { onClicked: sheets.openForHost("names") }

                TeamPicker {
                    visible: RoomRules.teams > 0 && CurrentRoom.seated && !CurrentRoom.inMatch && (RoomRules.teaming === "picked" || CurrentRoom.owner)
                    current: RoomRules.ownTeam
                    onPicked: team => RoomRules.ownTeam = team
                }

                GridLayout {
                    columns: Theme.narrow ? 1 : 2
                    columnSpacing: Theme.dp(8)
                    rowSpacing: Theme.dp(6)

                    Repeat {
                        model: CurrentRoom.bigScreen ? null : CurrentRoom.places

                        Place { game: page.game }
                    }
                }

                Button {
                    visible: CurrentRoom.owner
                    text: RoomRules.mostTeams > 0 ? qsTr("Teams and options") : qsTr("Room options")
                    symbol: "gear"
                    Layout.fillWidth: true
                    onClicked: sheets.openForHost("options")
                }

                Button {
                    visible: CurrentRoom.owner && Theme.compact && !CurrentRoom.inMatch
                    text: qsTr("Big screen")
                    symbol: "monitor"
                    Layout.fillWidth: true
                    onClicked: CurrentRoom.bigScreen = true
                }

                Button {
                    visible: !CurrentRoom.inMatch
                    text: CurrentRoom.seated ? qsTr("Give up my seat") : CurrentRoom.waiting ? qsTr("Stop waiting for a seat") : qsTr("Ask for a seat")
                    Layout.fillWidth: true
                    onClicked: CurrentRoom.seated || CurrentRoom.waiting ? CurrentRoom.stand() : CurrentRoom.sit()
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
