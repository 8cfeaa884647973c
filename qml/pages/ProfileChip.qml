// Shows who is playing, and invites an unnamed player to choose a name.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Pressable {
    id: chip

    text: qsTr("Playing as %1").arg(Profiles.name)
    radius: height / 2
    leftPadding: Theme.dp(Theme.narrow ? 8 : 12)
    rightPadding: Theme.dp(Theme.narrow ? 12 : 20)

    background: Well {
        radius: chip.radius
        color: chip.hovered ? Theme.raised : Theme.well
    }

    contentItem: RowLayout {
        spacing: Theme.dp(Theme.narrow ? 6 : 10)

        Art {
            name: "emoji/" + Profiles.avatar
            size: Theme.dp(30)
        }

        Label {
            visible: !Theme.cramped
            text: Profiles.ids.length === 1 && !Theme.narrow ? qsTr("Choose a name") : Profiles.name
            heavy: true
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
