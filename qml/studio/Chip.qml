// One of several things to pick from.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Button {
    required property bool picked
    // What is being picked, for screen readers.
    required property string group
    required property real room

    width: Math.min(implicitWidth, room)
    symbol: picked ? "check" : ""
    color: picked ? Theme.leaf : Theme.raised
    Accessible.role: Accessible.CheckBox
    Accessible.name: group + ": " + text
    Accessible.checked: picked
}
