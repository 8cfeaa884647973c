// Asks which game a room is to play, and opens its lobby.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    property string venue
    // Only the games that play this kind of pack are offered, unless it is empty.
    property string packKind

    // See LobbyPage.venue.
    function pickFor(where: string): void {
        venue = where;
        packKind = "";
        open = true;
    }

    // For one of the server's packs.
    function pickForPack(kind: string): void {
        pickFor("server");
        packKind = kind;
    }

    title: qsTr("Which game?")
    onDismissed: open = false

    GridLayout {
        columns: Theme.low ? 2 : 1
        columnSpacing: Theme.dp(8)
        rowSpacing: Theme.dp(8)

        Repeat {
            model: Games.all.length + Games.dropIns.length

            SheetButton {
                required property int index
                readonly property GameInfo game: index < Games.all.length ? Games.all[index] : Games.dropIns[index - Games.all.length]

                visible: (sheet.packKind ? game.packKind === sheet.packKind : game.social)
                         && Array.from(KioskSettings.games).includes(game.gameId)
                         && !Array.from(KioskSettings.withheld).includes("mode:" + game.gameId + "/" + game.roomMode)
                text: game.title
                color: game.color
                large: true
                focus: index === 0
                onClicked: {
                    sheet.open = false;
                    Nav.open(game.lobby, { venue: sheet.venue });
                }
            }
        }
    }

    buttons: SheetButton {
        text: qsTr("Cancel")
        onClicked: sheet.dismissed()
    }
}
