// The venue's logo, or Parlour's. A wide one may be up to three times its height.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: logo

    property real size: Theme.target

    implicitWidth: size * (picture.missing ? 1 : Math.min(3, picture.aspect))
    implicitHeight: size

    Art {
        anchors.centerIn: parent
        visible: picture.missing
        name: "icons/parlour"
        size: logo.size
    }

    Picture {
        id: picture

        anchors.fill: parent
        address: KioskSettings.logo
        resolution: logo.size * 3
    }
}
