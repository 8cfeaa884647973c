// A part of a picture, stretched over the item.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Item {
    id: view

    required property string address
    // In fractions of the picture.
    required property rect crop
    property alias resolution: whole.resolution
    // Width to height of that part.
    readonly property real shape: whole.aspect * crop.width / crop.height

    clip: true

    Picture {
        id: whole

        x: -view.crop.x * width
        y: -view.crop.y * height
        width: view.crop.width > 0 ? view.width / view.crop.width : 0
        height: view.crop.height > 0 ? view.height / view.crop.height : 0
        resolution: Theme.dp(800)
        address: view.address
        fillMode: Image.Stretch
    }
}
