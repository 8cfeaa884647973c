// The cards, laid out to fill a space of any shape.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour
import Parlour.Models

Flickable {
    id: board

    required property MemoryModel model
    readonly property real pitch: Math.min(fit.pitch, Theme.dp(200))
    readonly property int resolution: Math.ceil(pitch * 0.72 / 16) * 16
    readonly property font readable: Qt.font({ family: Theme.family, weight: Font.Black, pixelSize: Theme.sp(14) })

    // A turned card grows until its words can be read, and the two of a try make way for each other.
    function makeRoom(): void {
        const area = Qt.rect(-grid.x, contentY - grid.y, width, height);
        const raised = Array.from(grid.children).filter(card => card.raised);
        const places = raised.map(card => CardGrowth.grown(card.home, card.words, readable, area));
        raised.forEach((card, at) => {
            const together = raised.filter(other => other.found === card.found);
            const partner = raised.indexOf(together.find(other => other !== card));
            // Three that had grown would lie over each other, so they keep to their places.
            card.grownTo = together.length > 2 ? card.home
                         : partner < 0 ? places[at] : CardGrowth.apart(places[at], places[partner], at < partner, area);
        });
    }

    contentHeight: Math.max(height, pitch * fit.shownRows)
    interactive: contentHeight > height
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {}

    Timer {
        id: regrowth

        interval: 0
        onTriggered: board.makeRoom()
    }

    Connections {
        target: board.model

        function onTraded(cell: int, other: int): void {
            const both = Array.of(cards.itemAt(cell), cards.itemAt(other));
            both.forEach((card, at) => (card as MemoryCard)?.tradeWith(both[1 - at] ?? card));
        }
    }

    GridFit {
        id: fit

        rows: board.model.rows
        columns: board.model.columns
        space: Qt.size(board.width, board.height)
        minimumPitch: Theme.target
    }

    // Decodes every picture of the deal now, so that none is decoded during a flip.
    Repeat {
        model: board.model.pictures

        Picture {
            required property string modelData

            visible: false
            address: modelData
            resolution: board.resolution
        }
    }

    // The same for the stars around a found pair.
    Glyph {
        opacity: 0
        symbol: "star-fill"
        color: Theme.gold
        size: Math.round(board.pitch / 5)
    }

    Item {
        id: grid

        x: Math.round((board.width - width) / 2)
        y: Math.round((board.contentHeight - height) / 2)
        width: board.pitch * fit.shownColumns
        height: board.pitch * fit.shownRows

        Repeat {
            id: cards

            model: board.model.cards

            MemoryCard {
                x: board.pitch * (fit.turned ? Math.floor(index / fit.shownRows) : index % fit.shownColumns)
                y: board.pitch * (fit.turned ? index % fit.shownRows : Math.floor(index / fit.shownColumns))
                width: board.pitch
                height: board.pitch
                focus: index === 0
                resolution: board.resolution
                backPicture: board.model.back
                peeking: board.model.phase === "peek"
                dealFrom: Qt.point((grid.width - width) / 2, grid.height)
                dealDelay: 500 * Math.max(0, index) / (board.model.rows * board.model.columns)
                onClicked: board.model.reveal(index)
                onRaisedChanged: regrowth.start()
                onWordsChanged: regrowth.start()
                onHomeChanged: regrowth.start()
            }
        }
    }
}
