// The frame of every game: its session, pause, help, score screen and replay controls.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Page {
    id: page

    required property GameInfo game

    // One of these says what to play.
    property var choices
    property string resumeId
    property string replayId
    property bool inRoom: false
    // The replay is of the account's match.
    property bool online: false
    // Bots play on a kiosk's attract screen, with no controls and no score screen.
    property bool demo: false

    readonly property alias session: sitting
    property alias table: cloth.data
    // Refusals with these codes get a message. The others are plain from the board.
    property var explained: []
    // How long the last move stays in view before the score screen.
    property alias endDelay: finale.delay

    // What the game has to say on the score screen.
    property alias headline: scores.headline
    property alias detail: scores.detail
    property alias figures: scores.figures
    property alias onwardText: scores.onwardText
    property alias againText: scores.againText
    property alias againOptions: scores.againOptions
    property alias hasTopTen: scores.hasTopTen
    property alias picture: scores.picture
    property alias notes: scores.notes
    property alias feature: scores.feature
    property alias illustrated: scores.illustrated
    property alias story: scores.story
    // It is read aloud after the headline.
    property alias afterword: scores.afterword

    readonly property bool over: sitting.over && !sitting.replaying
    readonly property bool watching: sitting.ownSeats.length === 0
    // The table has controls for those who only watch, and disables the rest itself.
    property bool alwaysLive: false
    // An ending of the game's own, in place of the table and the score screen.
    property Component ownEnding: null
    readonly property Component fullEnding: ownEnding ?? (finds.exhibition && finds.all.count > 0 && !demo ? galleryEnding : null)
    readonly property bool scored: !fullEnding
    readonly property alias finds: viewer.finds
    // See FindsView.
    property bool presentsFinds: false
    // A kiosk's tile has started it, so the visitor knows of no other modes.
    readonly property bool fromTile: choices?.tile !== undefined
    property alias rules: help.rules
    // Restart is beside the title, as well as in the pause sheet.
    property bool showsRestart: false
    readonly property bool canPause: sitting.ready && !sitting.over && !sitting.replaying && !inRoom && !demo && !viewer.holding
    readonly property bool ended: over && finale.reached
    readonly property bool bigScreen: inRoom && CurrentRoom.bigScreen
    // There is room for a picture with a column beside it.
    readonly property bool beside: !Theme.stacked && width - frame.sideWidth > height * 1.2
    // A notice or another page lies over it.
    readonly property bool interrupted: !(enabled && visible) && sitting.ready && !demo
    readonly property alias ending: ending
    signal onward

    function nameOf(seat: int): string {
        return sitting.names[seat] ?? "";
    }

    function isOwn(seat: int): bool {
        return Array.from(sitting.ownSeats).includes(seat);
    }

    function say(message: string): void {
        toast.say(message);
    }

    function refuse(message: string): void {
        toast.say(message);
        Sounds.play("nudge");
    }

    function showResults(): void {
        room.showResults();
    }

    function celebrate(): void {
        finale.burst();
    }

    function handleEscape(): void {
        if (canPause)
            sitting.paused = true;
        else
            handleBack();
    }

    function handleBack(): void {
        leave();
    }

    // A draft that is being tried has its editor for a home.
    function goHome(): void {
        if (choices?.trial)
            Nav.back();
        else
            Nav.home();
    }

    // In a room that could be a forfeit, so it asks first.
    function leave(): void {
        if (inRoom && !sitting.over)
            room.openMenu();
        else
            Nav.back();
    }

    leastHeight: Theme.leastPageHeight
    title: sitting.board ? game.boardName(sitting.board) : game.title
    heading: (fromTile && KioskHome.titles[choices.tile]) || title
    covered: viewer.open || help.open || pause.open || scores.open || naming.open || signing.open || room.covering
    silent: demo
    reading: help.open || inRoom || viewer.open || (ended && !scored)
    onInterruptedChanged: {
        if (interrupted)
            pauser.start();
    }

    Component.onCompleted: {
        if (inRoom)
            CurrentRoom.showIn(sitting);
        else if (resumeId)
            sitting.resume(resumeId);
        else if (replayId && online)
            Server.replayIn(sitting, replayId);
        else if (replayId)
            sitting.replay(replayId);
        else
            sitting.start(choices);
    }

    actions: PlayActions {
        session: sitting
        inRoom: page.inRoom
        offersChat: !CurrentRoom.solo && !frame.chatBeside
        canPause: page.canPause
        showsRestart: page.showsRestart
        onRestartWanted: {
            page.focusContent();
            pause.askToRestart();
        }
        onChatWanted: room.openChat()
        onMenuWanted: room.openMenu()
    }

    Session {
        id: sitting

        onRefused: (code, message) => {
            if (page.explained.includes(code) || code === "offline")
                page.refuse(message);
        }
        onTroubled: message => Nav.notice(message)
        onFailed: message => {
            if (page.demo)
                return;
            Nav.back();
            Nav.notice(message);
        }
    }

    Verdict {
        id: ending

        session: sitting
        names: sitting.names
    }

    VisitorMatch {
        id: visitor

        session: sitting
    }

    // Pausing at once would change the session in the middle of its own signal.
    Timer {
        id: pauser

        interval: 0
        onTriggered: sitting.paused = true
    }

    RoomFrame {
        id: frame

        anchors.fill: parent
        anchors.bottomMargin: replayBar.visible ? replayBar.height + Theme.gap : 0
        session: sitting
        present: page.inRoom
        onlooking: page.watching && !sitting.over
        skipped: Array.from(sitting.out).some(seat => page.isOwn(seat))
        absent: CurrentRoom.dropIn ? "" : ending.listOf(Array.from(sitting.out).map(seat => page.nameOf(seat)))
        mayInvite: page.scored || !page.ended
        accent: page.game.color
        onSheetWanted: sheet => room.openForHost(sheet)

        Item {
            id: cloth

            anchors.fill: parent
            // A room is paused to talk about what is on the table.
            visible: sitting.ready && (!sitting.paused || page.inRoom || viewer.holding) && (page.scored || !page.ended)
            enabled: !(sitting.paused && !page.watching) && (page.alwaysLive || (!page.watching && !frame.skipped))
        }

        Repeat {
            model: page.ended && page.fullEnding ? 1 : 0
            delegate: page.fullEnding
        }
    }

    Component {
        id: galleryEnding

        GalleryEnding {
            anchors.fill: parent
            summary: scores
        }
    }

    ReplayBar {
        id: replayBar

        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.column)
        visible: sitting.replaying
        session: sitting
    }

    overlays: [
        Toast {
            id: toast

            scoreWidth: page.scoreWidth
        },
        PauseSheet {
            id: pause

            open: sitting.paused && !page.inRoom && !help.open && !page.interrupted && !viewer.holding && !viewer.open
            session: sitting
            accent: page.game.color
            hasCollection: viewer.finds.browsable && page.presentsFinds && !scores.trial
            onHelpWanted: help.open = true
            onHomeWanted: page.goHome()
        },
        FindsView {
            id: viewer

            session: sitting
            presents: page.presentsFinds && !page.demo
            accent: page.game.color
        },
        HelpSheet {
            id: help

            game: page.game
        },
        ScoreSheet {
            id: scores

            open: page.ended && page.scored && !page.demo && !naming.open && !visitor.wantsName && !room.covering
            game: page.game
            scoreId: Kiosk.active ? visitor.scoreId : sitting.matchId
            verdict: ending
            finds: viewer.finds
            headline: ending.headline
            trial: page.choices?.trial !== undefined
            onOnward: page.onward()
            onHomeWanted: page.goHome()
            onChatWanted: room.openChat()
            onNameWanted: naming.edit("")
        },
        ProfileSheet {
            id: naming

            offered: Array.from(Profiles.ids).slice(1).filter(id => !Array.from(sitting.profileIds).includes(id))
            onSaved: sitting.keepAs(Profiles.currentId)
        },
        ScoreNameSheet {
            id: signing

            open: finale.reached && visitor.wantsName
            match: visitor
            accent: page.game.color
        },
        RoomSheets {
            id: room

            present: page.inRoom
            chatOnShow: frame.chatBeside && !scores.open
            helping: help.open
            scoreWidth: page.scoreWidth
            onHelpWanted: help.open = true
        },
        Finale {
            id: finale

            anchors.fill: parent
            z: 30
            verdict: ending
            over: page.over
            held: viewer.holding || viewer.open
            bigScreen: page.bigScreen
            onReachedChanged: toast.dismiss()
        }
    ]
}
