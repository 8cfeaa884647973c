// What can lie over any page of a room: the chat, the menu, the offer of a seat, and leaving.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Item {
    id: sheets

    // The page is in a room, and on show.
    property bool present: false
    property bool chatOnShow: false
    property bool helping: false
    // See Toast.
    property alias scoreWidth: toast.scoreWidth
    // "chat", "menu", "leave", or empty.
    property string shown
    readonly property GameInfo game: Games.forMode(CurrentRoom.game, CurrentRoom.mode)
    readonly property bool offered: present && CurrentRoom.offerSeconds >= 0
    readonly property bool covering: offered || shown !== "" || question.open || hosts.front !== ""
    readonly property string front: offered || helping ? "" : shown

    signal helpWanted

    function openChat(): void {
        const open = () => {
            GrownUpLock.setChatAllowed(true);
            shown = "chat";
            chat.takeFocus();
        };
        if (GrownUpLock.hidesChat)
            Nav.asGrownUp(open);
        else
            open();
    }

    function openMenu(): void {
        shown = "menu";
    }

    // See HostSheets.shown.
    function openForHost(sheet: string): void {
        shown = "";
        hosts.shown = sheet;
    }

    function showResults(): void {
        const open = () => Nav.open("pages/ResultsPage", { matchId: CurrentRoom.matchId, source: CurrentRoom.results });
        if (CurrentRoom.bigScreen)
            question.ask(qsTr("This shows how everyone did. Is the screen hidden from the room?"), qsTr("Show the results"), open);
        else
            open();
    }

    function askToLeave(): void {
        shown = "leave";
    }

    function askToStop(): void {
        shown = "";
        question.ask(game.stopQuestion, qsTr("End it"), () => {
            CurrentRoom.stop();
            Nav.toMatch();
        });
    }

    // Calls `pick` at once if no game is under way.
    function askToChange(pick: var): void {
        if (CurrentRoom.playing)
            question.ask(qsTr("Choosing another game ends this one."), qsTr("Choose"), pick);
        else
            pick();
    }

    anchors.fill: parent
    z: 21

    Connections {
        target: CurrentRoom
        enabled: sheets.present

        function onHeard(name: string, words: string): void {
            if (CurrentRoom.bigScreen || GrownUpLock.hidesChat)
                return;
            Announcer.say(name + ": " + words);
            if (!sheets.chatOnShow && sheets.shown !== "chat")
                toast.say(name + ": " + (words.length > 80 ? words.slice(0, 80) + "…" : words));
        }

        function onLinesDropped(): void {
            toast.dismiss();
        }

        function onRefused(message: string): void {
            toast.say(message.slice(0, 200));
        }

        function onMatchBegan(): void {
            sheets.shown = "";
        }

        function onTurnCame(): void {
            if (sheets.shown !== "chat")
                return;
            sheets.shown = "";
            Nav.toMatch();
        }
    }

    Sheet {
        id: chatSheet

        open: sheets.front === "chat"
        maximumWidth: Theme.column
        onDismissed: sheets.shown = ""

        ChatPanel {
            id: chat

            Layout.preferredHeight: Math.min(Theme.dp(460), chatSheet.height - 2 * chatSheet.padding - Theme.dp(96))
        }

        buttons: SheetButton {
            text: qsTr("Close")
            onClicked: chatSheet.dismissed()
        }
    }

    Sheet {
        open: sheets.front === "menu"
        title: Pacing.paused ? qsTr("Paused") : qsTr("The game goes on")
        maximumWidth: Theme.room(Theme.low ? 460 : 340)
        buttonColumns: Theme.low ? 2 : 1
        onDismissed: sheets.shown = ""

        buttons: [
            SheetButton {
                text: qsTr("Back to the game")
                color: Theme.accent
                focus: true
                onClicked: sheets.shown = ""
            },
            SheetButton {
                visible: !CurrentRoom.solo
                text: qsTr("Who is here")
                onClicked: {
                    sheets.shown = "";
                    Nav.back();
                }
            },
            SheetButton {
                visible: CurrentRoom.owner && CurrentRoom.bigScreen && !Kiosk.active
                text: qsTr("Remote control")
                onClicked: sheets.openForHost("remote")
            },
            SheetButton {
                visible: CurrentRoom.owner && CurrentRoom.playing && !CurrentRoom.solo
                text: sheets.game?.stopText ?? ""
                onClicked: sheets.askToStop()
            },
            SheetButton {
                text: qsTr("How to play")
                onClicked: sheets.helpWanted()
            },
            SheetButton {
                text: Preferences.muted ? qsTr("Sound on") : qsTr("Sound off")
                onClicked: Preferences.muted = !Preferences.muted
            },
            SheetButton {
                text: qsTr("Leave")
                onClicked: sheets.askToLeave()
            }
        ]
    }

    Sheet {
        open: sheets.front === "leave"
        title: CurrentRoom.hosting ? qsTr("End the party?") : qsTr("Leave?")
        maximumWidth: Theme.room(400)
        onDismissed: sheets.shown = ""

        Prose {
            text: CurrentRoom.hosting ? qsTr("The room closes for everyone.")
                : CurrentRoom.leavingForfeits ? qsTr("The game is not over. If you leave now, you give it up.")
                                       : qsTr("You can come back the way you came in.")
            horizontalAlignment: Text.AlignHCenter
        }

        buttons: [
            SheetButton {
                text: qsTr("Stay")
                focus: true
                onClicked: sheets.shown = ""
            },
            SheetButton {
                text: CurrentRoom.hosting ? qsTr("End it") : qsTr("Leave")
                color: Theme.peach
                onClicked: CurrentRoom.leave()
            }
        ]
    }

    Sheet {
        open: sheets.offered
        unasked: true
        title: qsTr("A seat is free")
        maximumWidth: Theme.room(400)
        onDismissed: CurrentRoom.stand()

        Prose {
            text: qsTr("You have waited longest. It is kept for you for %1 s.").arg(Math.max(0, CurrentRoom.offerSeconds))
            horizontalAlignment: Text.AlignHCenter
        }

        buttons: [
            SheetButton {
                text: qsTr("Keep watching")
                onClicked: CurrentRoom.stand()
            },
            SheetButton {
                text: qsTr("Take the seat")
                color: Theme.accent
                focus: true
                onClicked: CurrentRoom.sit()
            }
        ]
    }

    HostSheets {
        id: hosts

        present: sheets.present
        onTold: message => toast.say(message)
    }

    ConfirmSheet { id: question }

    Toast {
        id: toast

        z: 25
    }
}
