// Objects side by side, as large as lets them all be seen. Too many for that scroll.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour
import Parlour.Models

GridView {
    id: gallery

    required property Exhibits exhibits
    readonly property real smallest: Theme.room(Theme.compact ? 104 : 140)
    readonly property real captionHeight: Theme.smallText * 2.6
    readonly property real shortest: smallest * 0.6 + captionHeight
    readonly property int columns: {
        let best = 1;
        while (width / (best + 1) >= smallest && Math.ceil(count / best) * (width / best * 0.72 + captionHeight) > height)
            ++best;
        // As many rows, but evenly filled.
        const rows = Math.max(1, Math.ceil(count / best));
        return rows * shortest > height ? best : Math.max(Math.min(best, 2), Math.ceil(count / rows));
    }

    cellWidth: Math.max(1, Math.floor(width / columns))
    cellHeight: Math.max(shortest, Math.min(cellWidth * 1.1 + captionHeight, Math.floor(height / Math.max(1, Math.ceil(count / columns)))))
    model: exhibits.all
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    T.ScrollBar.vertical: ScrollMark {}

    delegate: Pressable {
        id: exhibit

        required property int index
        required property string title
        required property string picture
        required property bool gap

        width: gallery.cellWidth
        height: gallery.cellHeight
        text: gap ? qsTr("Number %1, still to find").arg(index + 1) : title
        onClicked: gallery.exhibits.open(index)

        Slab {
            anchors.fill: parent
            anchors.margins: Theme.dp(Theme.compact ? 3 : 6)
            color: exhibit.gap ? Theme.well : Theme.paper
            edge: exhibit.gap ? 0 : Theme.edge
            sunk: exhibit.down

            Glyph {
                anchors.centerIn: parent
                symbol: exhibit.gap ? "question-mark" : ""
                color: Theme.raised
                size: Theme.dp(44)
            }

            Picture {
                anchors.fill: parent
                anchors.margins: Theme.dp(8)
                anchors.bottomMargin: gallery.captionHeight
                address: exhibit.picture
            }

            Label {
                anchors.bottom: parent.bottom
                x: Theme.dp(6)
                width: parent.width - 2 * x
                height: exhibit.picture ? gallery.captionHeight : parent.height
                text: exhibit.title
                heavy: true
                excerpt: true
                color: Theme.ink
                font.pixelSize: Theme.bodyText
                minimumPixelSize: Theme.smallText
                fontSizeMode: Text.Fit
                // A long word shrinks to stay whole, unless it would get too small to read.
                wrapMode: /\S{25}/.test(text) ? Text.Wrap : Text.WordWrap
                elide: Text.ElideRight
                lineHeight: 0.85
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
