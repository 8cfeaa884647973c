// How a match ended, in words.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

EndingModel {
    // The one seat that is played from this screen, or -1.
    readonly property int ownSeat: session.ownSeats.length === 1 ? session.ownSeats[0] : -1

    readonly property string headline: {
        const others = listOf(Array.from(winners).filter(winner => winner !== ownSeat).map(winner => names[winner] ?? ""));
        if (teams.length > 0)
            return teams.length === 1 ? qsTr("The %1 win!").arg(teams[0]) : qsTr("%1 share the win!").arg(listOf(teams));
        if (decision === "won")
            return includes(ownSeat) ? qsTr("You win!") : qsTr("%1 wins!").arg(others);
        if (decision === "shared" && winners.length > 4)
            return includes(ownSeat) ? qsTr("You share the win with %1 others!").arg(winners.length - 1) : qsTr("%1 players share the win!").arg(winners.length);
        if (decision === "shared")
            return includes(ownSeat) ? qsTr("You share the win with %1!").arg(others) : qsTr("%1 share the win!").arg(others);
        return decision === "drawn" ? qsTr("It’s a draw") : qsTr("Game over");
    }

    // Empty if it was played to its end.
    readonly property string reason: {
        const own = seat === ownSeat;
        const name = names[seat] ?? "";
        switch (cause) {
        case "left":
            return own ? qsTr("You left the game.") : qsTr("%1 left the game.").arg(name);
        case "away":
            return own ? qsTr("You did not come back in time.") : qsTr("%1 did not come back in time.").arg(name);
        case "stalled":
            return own ? qsTr("You did not move in time.") : qsTr("%1 did not move in time.").arg(name);
        case "removed":
            return qsTr("Someone has been removed.");
        case "stopped":
            return qsTr("The host has ended the game.");
        case "deserted":
            return qsTr("Nobody was playing any more.");
        }
        return "";
    }

    function includes(winner: int): bool {
        return Array.from(winners).includes(winner);
    }
}
