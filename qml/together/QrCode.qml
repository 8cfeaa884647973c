// A link, for a phone's camera.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Rectangle {
    id: code

    property int side
    property string picture: CurrentRoom.code ? CurrentRoom.qrCode : ""

    implicitWidth: side
    implicitHeight: side
    radius: side / 14
    color: "white"
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("QR code of the room’s link")

    Image {
        anchors.fill: parent
        anchors.margins: Math.round(code.side * 0.09)
        source: code.visible ? code.picture : ""
        sourceSize.width: Theme.dp(680)
        sourceSize.height: Theme.dp(680)
    }
}
