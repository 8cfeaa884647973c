// One of Parlour's own pictures, such as "emoji/fox", drawn sharp at its size.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: art

    property string name
    property real size: Theme.dp(32)
    // It is drawn only while it can be seen, and not on every hidden page as the window is resized.
    readonly property int shownSize: visible ? size : 0
    property bool wanted: false

    implicitWidth: size
    implicitHeight: size
    onShownSizeChanged: {
        if (shownSize > 0) {
            image.sourceSize = Qt.size(shownSize, shownSize);
            wanted = true;
        }
    }

    Image {
        id: image

        anchors.fill: parent
        source: art.name && art.wanted ? "image://art/" + art.name : ""
        fillMode: Image.PreserveAspectFit
    }
}
