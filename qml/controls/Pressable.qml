// The behaviour of everything that can be pressed, with no look but its focus ring.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour
import Parlour.Models

T.AbstractButton {
    id: control

    property real radius: Theme.radius
    // The sound of a press, or empty if what follows has its own.
    property string sound: "tap"

    implicitWidth: Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    // Taking the focus would close the keyboard, and move the button from under the finger.
    focusPolicy: Theme.typing ? Qt.TabFocus : Qt.StrongFocus
    hoverEnabled: true

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: {
        if (enabled && visible)
            clicked();
    }

    // A key that is held down must not go on to press whatever comes up next.
    Keys.onPressed: event => {
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = enter || (event.key === Qt.Key_Space && event.isAutoRepeat);
        if (enter && !event.isAutoRepeat)
            clicked();
    }
    Keys.onReleased: event => event.accepted = event.key === Qt.Key_Space && event.isAutoRepeat
    onReleased: Taps.note(control)
    onClicked: {
        if (sound)
            Sounds.play(sound);
    }

    FocusRing {
        visible: control.activeFocus && Focus.byKeyboard
        radius: control.radius + Theme.dp(2)
    }
}
