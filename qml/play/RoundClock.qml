// Which round it is, and the time that is left of it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

RowLayout {
    id: clock

    property alias text: title.text
    // In seconds. A length of 0 is no clock, and the bar then shows `progress`.
    property int length
    property int seconds
    property real progress: 0
    // The players are against this clock.
    property bool urgent: true
    property color accent
    readonly property int secondsLeft: Math.max(0, length - seconds)

    spacing: Theme.gap
    Layout.fillHeight: false

    Label {
        id: title

        heavy: true
        font.pixelSize: Theme.largeText
        Layout.fillWidth: true
        Layout.maximumWidth: Math.ceil(implicitWidth)
    }

    ProgressBar {
        value: clock.length > 0 ? clock.secondsLeft / clock.length : clock.progress
        accent: !clock.urgent || clock.length === 0 ? Theme.mist : value > 0.25 ? clock.accent : Theme.coral
        opacity: clock.length > 0 || clock.progress > 0 ? 1 : 0
        Layout.fillWidth: true
    }

    Label {
        visible: clock.urgent && clock.length > 0
        text: Format.clock(clock.secondsLeft)
        heavy: true
        font.pixelSize: CurrentRoom.bigScreen ? Theme.titleText : Theme.largeText
    }
}
