// A person, small enough for forty to fit on a screen.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

NameButton {
    id: tag

    required property string avatar
    property color color: Theme.paper
    property int size: Theme.smallText

    horizontalPadding: size * 0.7
    radius: height / 2

    NumberAnimation on scale { from: 0.4; to: 1; duration: Theme.slow; easing.type: Easing.OutBack }

    background: Rectangle {
        radius: tag.radius
        color: tag.color
    }

    contentItem: RowLayout {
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
    }
}
