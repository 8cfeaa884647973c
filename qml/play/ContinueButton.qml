// Goes on with a saved game, and says which.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Button {
    id: button

    required property string savedGame

    text: qsTr("Continue")
    large: true
    Accessible.description: savedGame

    contentItem: ColumnLayout {
        spacing: -Theme.dp(4)

        RowLayout {
            spacing: Theme.dp(8)
            Layout.fillWidth: false
            Layout.maximumWidth: button.availableWidth
            Layout.alignment: Qt.AlignHCenter

            Glyph {
                symbol: "play-fill"
                color: button.textColor
            }

            Label {
                text: button.text
                color: button.textColor
                heavy: true
                font.pixelSize: Theme.largeText
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }

        Paragraph {
            text: button.savedGame
            color: button.textColor
            font.pixelSize: Theme.smallText
            lineHeight: 0.85
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
