// Turns the pages as the room moves on: in, to each match, and out again.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour
import Parlour.Models

QtObject {
    id: guide

    required property T.StackView pages
    // What lay under the room's own pages. A solo game has no room page, and goes back to its lobby.
    property Item base: null
    property Item roomPage: null
    property PlayPage playPage: null

    readonly property Connections room: Connections {
        target: CurrentRoom

        function onEntered(notice: string): void {
            if (!CurrentRoom.solo) {
                guide.pages.pop(guide.pages.find(page => page instanceof TogetherPage), T.StackView.Immediate);
                guide.base = guide.pages.currentItem;
                guide.roomPage = guide.pages.push(Qt.resolvedUrl("RoomPage.qml"), {}, T.StackView.Immediate);
            } else {
                guide.base = guide.pages.currentItem;
            }
            if (notice)
                Nav.notice(notice);
        }

        function onMatchBegan(): void {
            guide.showMatch();
        }

        function onChosen(): void {
            if (guide.pages.currentItem instanceof LobbyPage && guide.roomPage)
                guide.pages.pop(guide.roomPage);
        }

        function onRefused(message: string): void {
            // The room's own pages show it as a toast.
            if (guide.pages.currentItem instanceof LobbyPage)
                Nav.notice(message);
        }

        function onLeft(reason: string): void {
            const base = guide.base;
            guide.base = guide.roomPage = guide.playPage = null;
            if (guide.holds(base))
                guide.pages.pop(base);
            if (reason)
                Nav.notice(reason);
        }
    }

    readonly property Connections connector: Connections {
        target: RoomConnector

        function onFailed(message: string): void {
            if (!(guide.pages.currentItem instanceof TogetherPage))
                Nav.notice(message);
        }
    }

    readonly property Connections navigation: Connections {
        target: Nav

        function onGoingToMatch(): void {
            guide.showMatch();
        }
    }

    // Going back past the room's pages, by whatever way, leaves the room.
    readonly property Connections stack: Connections {
        target: guide.pages

        function onCurrentItemChanged(): void {
            const first = guide.roomPage ?? guide.playPage;
            if (first && !guide.holds(first)) {
                guide.base = null;
                CurrentRoom.leave();
            }
        }
    }

    function holds(page: Item): bool {
        return page !== null && pages.find(other => other === page) !== null;
    }

    function showMatch(): void {
        const game = Games.forMode(CurrentRoom.matchGame, CurrentRoom.matchMode);
        if (holds(playPage) && playPage.game === game) {
            pages.pop(playPage);
            return;
        }
        pages.pop(roomPage ?? base, T.StackView.Immediate);
        playPage = pages.push(Qt.resolvedUrl("../" + game.page + ".qml"), { inRoom: true }) as PlayPage;
    }
}
