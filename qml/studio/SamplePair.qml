// One item of an import, as two cards.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

RowLayout {
    id: pair

    required property int index
    required property string front
    required property string back
    required property string kind

    spacing: Theme.dp(4)
    Layout.preferredWidth: 1

    Side {
        text: pair.front
        Layout.preferredWidth: pair.kind === "quiz" ? 2 : 1
    }

    Glyph {
        symbol: pair.kind === "quiz" ? "check" : "arrows-horizontal"
        color: Theme.mist
    }

    Side {
        text: pair.back
        color: pair.kind === "quiz" ? Theme.leaf : Theme.cream
    }

    component Side: Slab {
        property alias text: words.text

        implicitHeight: Theme.room(54)
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        Label {
            id: words

            anchors.fill: parent
            anchors.leftMargin: Theme.dp(8)
            anchors.rightMargin: Theme.dp(8)
            horizontalAlignment: Text.AlignHCenter
            heavy: true
            color: Theme.ink
            minimumPixelSize: Theme.smallText
            excerpt: true
        }
    }
}
