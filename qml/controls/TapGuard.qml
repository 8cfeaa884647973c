// Swallows taps for a moment, so that a double tap cannot press what the first tap brought up.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

MouseArea {
    readonly property bool busy: moment.running

    function arm(): void {
        moment.interval = Device.doubleTapTime;
        moment.restart();
    }

    anchors.fill: parent
    z: 100
    visible: busy

    Timer { id: moment }
}
