// A game's first screen: what to play and with whom, over Play and Continue. Its options are one tap away.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    required property GameInfo game
    // For Session.start(), without the game's id.
    property var choices: ({})
    // Empty to play on this device. "party" or "server" opens a room, and "room" is for the open one.
    property string venue
    // With no venue, it hosts a party and becomes its big screen.
    property bool presents: false
    // The choices are for one player, and a server could rank them.
    property bool solo: false
    property bool wantsReferee: Preferences.recallOwn("refereed", false)
    readonly property bool refereed: wantsReferee && solo && !venue && Server.signedIn
    property bool listed: false
    // The packs to choose from are the server's.
    readonly property bool online: refereed || venue === "server" || (venue === "room" && CurrentRoom.onServer)
    readonly property bool resumable: saved.matchId !== "" && !venue && !presents

    property string playText: plainPlayText
    readonly property string plainPlayText: venue === "room" ? qsTr("Play this") : venue || presents ? qsTr("Open the room")
                                                                                  : resumable ? qsTr("New game") : qsTr("Play")
    // The leaderboard to show first.
    property string board
    // False until the lobby has the stored data that its choices need.
    property bool ready: true
    // Goes on to the game without waiting for a press.
    property bool autoStart: false
    // An upright phone then has room for the game's picture.
    property bool brief: false
    // In a wide window, the game has something of its own in `stage`, in place of its picture.
    property bool staged: false
    readonly property alias stage: stage
    property alias basics: form.content
    // They take the place of the basics while `adjusting`.
    property alias options: optionsForm.content
    readonly property bool hasOptions: options.length > 0
    property bool adjusting: false
    readonly property real formHeight: (adjusting ? optionsForm : form).implicitHeight
    readonly property alias helping: help.open
    readonly property bool wide: Theme.landscape && !Theme.compact
    readonly property bool startsNow: autoStart && ready && summary.loaded && saved.loaded

    // Each is {value, text}, for a Choice.
    readonly property var offeredModes: Array.from(Offer.modesOf(game.gameId)).map(value => ({ value, text: game.modeNames[value] }))

    // The lobby is to turn to the game that was left unfinished, which its tile has offered.
    signal turningTo(var options, string pack, int seats)

    function offers(mode: string): bool {
        return modeFor(mode) === mode;
    }

    function modeFor(wanted: string): string {
        return Offer.modeFor(game.gameId, wanted);
    }

    function play(): void {
        const all = Object.assign({ game: game.gameId }, choices);
        if (venue === "room")
            CurrentRoom.choose(all);
        else if (venue === "party")
            RoomConnector.hostParty(all);
        else if (presents)
            RoomConnector.present(all);
        else if (online)
            RoomConnector.hostOnServer(all, listed);
        else
            Nav.open(game.page, { choices: all });
    }

    function resume(matchId: string): void {
        Nav.open(game.page, { resumeId: matchId });
    }

    function handleBack(): void {
        if (adjusting)
            adjusting = false;
        else
            Nav.back();
    }

    leastHeight: Theme.stacked ? formHeight + starters.implicitHeight + 2 * Theme.target + Theme.margin : 0
    title: game.title
    script: [game.title, game.tagline]
    Component.onDestruction: RoomConnector.cancel()
    covered: helping
    reading: helping
    onVisibleChanged: adjusting = false
    onStartsNowChanged: {
        if (startsNow)
            starter.start();
    }

    actions: [
        IconButton {
            visible: page.game.hasBoards
            text: qsTr("Leaderboard")
            symbol: "trophy"
            onClicked: Nav.open("pages/LeaderboardPage", { game: page.game, board: page.board, online: page.online })
        },
        IconButton {
            text: qsTr("How to play")
            symbol: "question"
            onClicked: help.open = true
        }
    ]

    overlays: HelpSheet {
        id: help

        game: page.game
    }

    GameSummary {
        id: summary

        game: page.game.gameId
    }

    SavedGame {
        id: saved

        game: page.game.gameId
        choices: page.choices
        onLeftUnfinished: (options, pack, seats) => {
            if (!page.venue)
                page.turningTo(options, pack, seats);
        }
    }

    Timer {
        id: starter

        interval: 0
        onTriggered: {
            page.autoStart = false;
            if (summary.openMatch || saved.matchId)
                page.resume(summary.openMatch || saved.matchId);
            else
                page.play();
        }
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.landscape ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Item {
            id: stage

            visible: page.staged
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 7
            Layout.rowSpan: 2
        }

        GamePoster {
            visible: !page.staged && (!Theme.compact || (page.brief && !Theme.landscape && !Theme.largePrint))
            game: page.game
            Layout.fillWidth: true
            Layout.fillHeight: page.wide
            Layout.preferredWidth: 4
            Layout.preferredHeight: Theme.compact ? Theme.dp(150) : Math.max(Theme.dp(260), Theme.largePrint ? 0 : Theme.area.height * 0.36)
            Layout.rowSpan: page.wide ? 2 : 1
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.low ? 12 : 6
            Layout.preferredHeight: page.formHeight

            Scroller {
                id: form

                anchors.fill: parent
                visible: !page.adjusting
                fills: true
            }

            Scroller {
                id: optionsForm

                anchors.fill: parent
                visible: page.adjusting
            }
        }

        GridLayout {
            id: starters

            columns: Theme.low || Theme.cramped ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            Layout.fillHeight: false
            Layout.preferredWidth: 6
            Layout.alignment: Qt.AlignBottom

            Toggle {
                visible: page.solo && !page.venue && Server.signedIn
                text: qsTr("For the server’s leaderboard")
                on: page.wantsReferee
                Layout.columnSpan: starters.columns
                onSwitched: on => Nav.asGrownUp(() => {
                    page.wantsReferee = on;
                    Preferences.rememberOwn("refereed", on);
                })
            }

            Toggle {
                visible: page.venue === "server"
                text: qsTr("Public: anyone may join")
                on: page.listed
                Layout.columnSpan: starters.columns
                onSwitched: on => page.listed = on
            }

            ContinueButton {
                visible: page.resumable
                savedGame: page.game.boardName(saved.board)
                color: page.game.color
                focus: visible
                Layout.columnSpan: page.hasOptions ? starters.columns : 1
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: page.resume(saved.matchId)
            }

            Button {
                visible: page.hasOptions
                text: page.adjusting ? qsTr("Done") : qsTr("Options")
                symbol: page.adjusting ? "check" : "gear"
                Layout.fillWidth: true
                Layout.fillHeight: starters.columns > 1
                Layout.preferredWidth: 2
                onClicked: page.adjusting = !page.adjusting
            }

            Button {
                text: page.playText
                symbol: page.resumable ? "" : "play-fill"
                color: page.resumable ? Theme.raised : page.game.color
                large: true
                enabled: page.ready && !RoomConnector.busy
                focus: !page.resumable
                Layout.columnSpan: page.resumable || page.hasOptions ? 1 : starters.columns
                Layout.fillWidth: true
                Layout.fillHeight: starters.columns > 1
                Layout.preferredWidth: page.hasOptions ? 3 : 1
                onClicked: page.play()
            }
        }
    }
}
