// The cards of a deck, as a table.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PictureOverview {
    id: overview

    readonly property bool translated: Draft.secondLanguage !== ""
    readonly property real line: Math.max(Theme.dp(Theme.low ? 48 : 52), Theme.bodyText * 1.4 + Theme.dp(10))

    advice: qsTr("Add photos, or paste a list of words. Each becomes a pair of cards.")
    takesWords: true
    rowHeight: (translated && Theme.narrow ? 2 * line + Theme.dp(4) : line) + Theme.dp(14)

    heading: Item {
        implicitHeight: titles.implicitHeight
        Layout.fillWidth: true

        RowLayout {
            id: titles

            x: Theme.dp(64)
            width: overview.itemWidth - x - Theme.target - Theme.dp(6)

            Title { text: qsTr("Word") }
            Title { text: qsTr("Other side") }
            Title { visible: overview.translated; text: qsTr("Word") + " · " + Language.nameOf(Draft.secondLanguage) }
            Title { visible: overview.translated; text: qsTr("Other side") + " · " + Language.nameOf(Draft.secondLanguage) }
        }
    }

    delegate: CardRow {
        width: overview.itemWidth
        height: overview.rowHeight - Theme.dp(4)
    }

    component Title: Label {
        color: Theme.mist
        font.pixelSize: Theme.smallText
        leftPadding: Theme.dp(12)
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
