// A person, small enough for forty to fit on a screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Rectangle {
    id: tag

    required property string name
    required property string avatar
    property bool lit: false
    property color accent: Theme.gold
    property int size: Theme.smallText

    implicitWidth: row.implicitWidth + height * 0.7
    implicitHeight: Math.round(size * 2.1)
    radius: height / 2
    color: lit ? accent : Theme.well
    Accessible.role: Accessible.StaticText
    Accessible.name: name

    NumberAnimation on scale { from: 0.4; to: 1; duration: Theme.slow; easing.type: Easing.OutBack }

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: tag.size * 0.35

        Art {
            name: tag.avatar ? "emoji/" + tag.avatar : ""
            size: Math.round(tag.size * 1.4)
        }

        Label {
            text: tag.name
            heavy: true
            color: Theme.over(tag.color)
            font.pixelSize: tag.size
            Layout.maximumWidth: tag.size * 9
            Accessible.ignored: true
        }

        Glyph {
            visible: tag.lit
            symbol: "check"
            size: tag.size
            color: Theme.ink
        }
    }
}
