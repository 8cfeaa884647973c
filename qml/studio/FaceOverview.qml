// The faces of a pack, each with the part that players see.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PictureOverview {
    id: overview

    advice: qsTr("Add photos of faces, or drop them here. Each is named after its file.")
    columns: Math.max(1, Math.floor(width / Theme.room(400)))

    delegate: Well {
        id: face

        required property int index
        required property string place
        required property string label

        width: overview.itemWidth
        height: overview.rowHeight - Theme.dp(6)

        Field { id: name; place: face.place + ".name" }
        Field { id: image; place: face.place + ".image" }
        Field { id: crop; place: face.place + ".crop" }

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.dp(7)
            spacing: Theme.dp(6)

            Picture {
                visible: !Theme.narrow
                address: image.picture
                Layout.preferredWidth: Theme.dp(56)
                Layout.preferredHeight: Theme.dp(56)
            }

            Item {
                implicitWidth: Theme.dp(84)
                implicitHeight: Theme.dp(56)
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("What players see of %1").arg(face.label)

                CropView {
                    anchors.centerIn: parent
                    width: Math.min(parent.width, parent.height * shape) || 0
                    height: width / shape || 0
                    address: image.picture
                    crop: crop.crop
                    resolution: Theme.dp(320)
                }
            }

            TextField {
                text: name.text
                placeholderText: qsTr("Name")
                font.pixelSize: Theme.bodyText
                Accessible.name: qsTr("Name %1").arg(face.index + 1)
                onTextEdited: name.set(text)
            }

            EditButton {
                place: face.place
                label: face.label
            }
        }
    }
}
