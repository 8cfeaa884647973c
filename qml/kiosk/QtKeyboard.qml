// Qt Virtual Keyboard, for a venue that has installed it. No other file imports it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.VirtualKeyboard

InputPanel {
    visible: active
}
