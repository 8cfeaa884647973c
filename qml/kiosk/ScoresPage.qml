// Staff look through the boards, remove a score, or clear a board.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

LeaderboardPage {
    id: page

    game: Games.all[0]
    title: qsTr("Scores")
    period: "ever"
    removable: true
    covered: confirm.open
    overlays: ConfirmSheet { id: confirm }
    onGameChanged: {
        index = 0;
        ranking = "score";
    }
    onRemoveWanted: (scoreId, name) => confirm.ask(qsTr("Remove this score of %1?").arg(name), qsTr("Remove"),
                                                   () => Enrolment.removeScore(scoreId))

    actions: Button {
        text: qsTr("Clear this board")
        symbol: "trash"
        iconOnly: Theme.narrow
        enabled: page.shown !== ""
        onClicked: confirm.ask(qsTr("Remove every score from %1, for all time?").arg(page.game.boardName(page.shown)), qsTr("Clear"),
                               () => Enrolment.clearBoard(page.shown))
    }

    lead: Choice {
        options: Array.from(Games.all).filter(game => game.hasBoards).map(game => ({ value: game.gameId, text: game.title }))
        value: page.game.gameId
        accent: page.game.color
        onChosen: gameId => page.game = Games.find(gameId)
    }
}
