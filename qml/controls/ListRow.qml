// A row of a list that leads somewhere: a picture, a line or two of text, and an arrow.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Pressable {
    id: row

    property string title: text
    property string detail
    // The detail is a problem.
    property bool troubled: false
    property string picture
    // Art to show if there is no picture.
    property string art
    property string symbol: "caret-right"
    property bool marked: false
    // False in a grid, whose rows are all of one height.
    property bool wraps: true

    padding: Theme.dp(8)
    leftPadding: Theme.dp(picture || art ? 8 : 16)
    Layout.fillWidth: true
    Accessible.description: detail

    background: Well { color: row.hovered || row.marked ? Theme.raised : Theme.well }

    contentItem: RowLayout {
        spacing: Theme.dp(10)

        Item {
            visible: (row.picture !== "" || row.art !== "") && !(Theme.cramped && row.wraps)
            implicitWidth: Theme.dp(44)
            implicitHeight: implicitWidth

            Picture {
                anchors.fill: parent
                address: row.picture

                Art {
                    name: (parent as Picture).missing ? row.art : ""
                    size: Theme.dp(44)
                }
            }
        }

        ColumnLayout {
            spacing: -Theme.dp(2)

            Label {
                text: row.title
                heavy: true
                wraps: row.wraps
                Layout.preferredHeight: contentHeight
                Layout.fillWidth: true
                Accessible.ignored: true
            }

            Label {
                visible: text !== ""
                text: row.detail
                wraps: row.wraps
                Layout.preferredHeight: contentHeight
                color: row.troubled ? Theme.bad : Theme.mist
                font.pixelSize: Theme.smallText
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }

        Glyph {
            symbol: row.troubled ? "warning" : row.symbol
            color: row.troubled ? Theme.bad : row.marked ? Theme.bright : Theme.mist
            size: Theme.dp(row.marked ? 24 : 18)
        }
    }
}
