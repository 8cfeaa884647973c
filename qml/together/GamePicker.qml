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
            // A game for one is offered only for a pack that has been linked to.
            model: sheet.packKind ? Array.from(Games.entries).filter(game => Array.from(game.packKinds).includes(sheet.packKind))
                 : Games.all.length > 0 ? Array.from(Offer.forRooms).map(entry => Games.forMode(entry.game, entry.mode)) : []

            SheetButton {
                required property int index
                required property var modelData
                readonly property GameInfo game: modelData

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
