// Something that shows a person's name. The room's owner can press it, to do something about them.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Pressable {
    required property string name
    // Their id in the room, or 0.
    property int member: 0

    enabled: CurrentRoom.owner && Moderator.governs(member)
    text: enabled ? qsTr("Rename, mute or remove %1").arg(name) : name
    Accessible.role: enabled ? Accessible.Button : Accessible.StaticText
    onClicked: Moderator.member = member
}
