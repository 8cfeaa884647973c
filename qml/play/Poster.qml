// What is about to be played, on a card that takes up the room that a lobby has left.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Panel {
    id: poster

    property var paragraphs: []

    spacing: Theme.dp(Theme.compact ? 2 : 10)
    titleAlignment: Text.AlignHCenter
    Layout.fillHeight: true

    Repeat {
        model: poster.paragraphs.filter(text => text)

        Prose {
            required property string modelData

            text: modelData
            font.pixelSize: Theme.sp(Theme.compact ? 15 : 18)
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
