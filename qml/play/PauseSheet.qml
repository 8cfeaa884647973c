// What can be done while a game is paused.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    required property Session session
    property color accent
    property bool hasCollection: false
    // It then asks only that.
    property bool restarting: false

    signal helpWanted
    signal homeWanted

    function askToRestart(): void {
        restarting = true;
        session.paused = true;
    }

    title: restarting ? qsTr("Start again?") : qsTr("Paused")
    script: [title]
    maximumWidth: Theme.room(Theme.low ? 460 : 340)
    buttonColumns: Theme.low ? 2 : 1
    onDismissed: session.paused = false
    onOpenChanged: {
        resume.focus = true;
        restarting = restarting && open;
    }

    buttons: [
        SheetButton {
            id: resume

            text: qsTr("Resume")
            symbol: "play-fill"
            color: sheet.accent
            large: !Theme.low
            onClicked: sheet.dismissed()
        },
        SheetButton {
            text: qsTr("Restart")
            symbol: "arrow-counter-clockwise"
            color: sheet.restarting ? Theme.peach : Theme.paperShade
            onClicked: {
                if (sheet.restarting)
                    sheet.session.playAgain({});
                else
                    sheet.restarting = true;
            }
        },
        SheetButton {
            visible: !sheet.restarting
            text: qsTr("How to play")
            symbol: "question"
            onClicked: sheet.helpWanted()
        },
        SheetButton {
            visible: !sheet.restarting
            text: Preferences.muted ? qsTr("Sound on") : qsTr("Sound off")
            symbol: "speaker-high"
            onClicked: Preferences.muted = !Preferences.muted
        },
        SheetButton {
            visible: sheet.hasCollection && !sheet.restarting
            text: qsTr("The collection")
            symbol: "images"
            onClicked: Nav.open("exhibits/CollectionPage", { packs: [sheet.session.packId] })
        },
        SheetButton {
            visible: !sheet.restarting
            text: Kiosk.active ? qsTr("Stop playing") : qsTr("Save and leave")
            symbol: "house"
            onClicked: sheet.homeWanted()
        }
    ]
}
