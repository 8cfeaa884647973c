// Notices when a tap makes the control under the finger give way to something else, so that the
// second half of a double tap can be swallowed. Main.qml lays the guard.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Parlour.Models

QtObject {
    property T.AbstractButton latest: null
    // In the window.
    property rect area
    // A keyboard's key stays the same key in another case.
    readonly property string latestText: latest && latest.visible && latest.enabled ? latest.text.toLowerCase() : ""
    readonly property Timer recent: Timer {}

    signal replaced

    function note(control: T.AbstractButton): void {
        recent.stop();
        latest = control;
        area = control.mapToItem(null, 0, 0, control.width, control.height);
        recent.interval = Device.doubleTapTime;
        recent.start();
    }

    onLatestTextChanged: {
        if (recent.running)
            replaced();
    }
}
