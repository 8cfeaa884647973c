// A slider for the volume, which plays a sound at each step.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: row

    property real volume

    signal moved(real volume)

    implicitHeight: Math.max(Theme.dp(56), line.implicitHeight + Theme.dp(8))
    Layout.fillWidth: true

    Line {
        id: line

        anchors.fill: parent
        anchors.leftMargin: Theme.dp(16)
        anchors.rightMargin: Theme.dp(16)
        spacing: Theme.cramped ? 0 : Theme.dp(20)

        Label { text: qsTr("Volume") }

        Slider {
            value: row.volume
            stepSize: 0.1
            snapMode: Slider.SnapAlways
            Accessible.name: qsTr("Volume")
            onMoved: {
                row.moved(value);
                Sounds.play("tap");
            }
        }
    }
}
