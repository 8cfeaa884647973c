// A game's picture over a line about it, for its lobby.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Slab {
    id: poster

    required property GameInfo game

    color: game.color
    radius: Theme.dp(24)

    GameArt {
        anchors.fill: parent
        anchors.margins: Theme.dp(Theme.compact ? 12 : 28)
        anchors.bottomMargin: tagline.height + Theme.dp(Theme.compact ? 16 : 40)
        active: poster.visible
        game: poster.game
    }

    Heading {
        id: tagline

        x: Theme.dp(Theme.compact ? 4 : 24)
        y: parent.height - height - Theme.dp(Theme.compact ? 10 : 24)
        width: parent.width - 2 * x
        text: poster.game.tagline
        font.pixelSize: Theme.compact ? Theme.sp(15) : Theme.largeText
        color: Theme.over(poster.color)
        horizontalAlignment: Text.AlignHCenter
    }
}
