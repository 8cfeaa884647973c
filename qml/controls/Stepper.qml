// Steps through a row of values, and shows the present one.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Well {
    id: stepper

    property int index: 0
    property int count: 1
    property string text
    property string avatar
    property string previousName
    property string nextName

    signal stepped(int index)

    implicitHeight: row.implicitHeight
    implicitWidth: Theme.room(180)
    Layout.fillWidth: true

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 0

        IconButton {
            text: stepper.previousName
            symbol: "caret-left"
            enabled: stepper.index > 0
            onClicked: stepper.stepped(stepper.index - 1)
        }

        Art {
            visible: stepper.avatar !== ""
            name: stepper.avatar ? "emoji/" + stepper.avatar : ""
            size: Theme.dp(28)
        }

        Label {
            text: stepper.text
            wraps: true
            heavy: true
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredHeight: contentHeight
            Layout.fillWidth: true
        }

        IconButton {
            text: stepper.nextName
            symbol: "caret-right"
            enabled: stepper.index < stepper.count - 1
            onClicked: stepper.stepped(stepper.index + 1)
        }
    }
}
