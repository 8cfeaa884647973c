// Switch to a profile, or make, change or delete one.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    title: qsTr("Who is playing?")
    covered: editor.open || warning.open

    Scroller {
        id: list

        readonly property int across: Math.min(Profiles.all.count + 1, Theme.cramped ? 1 : Math.min(5, Math.floor(Theme.across / 170)))
        readonly property int faceHeight: Theme.dp(Theme.compact ? 80 : Profiles.all.count < across ? 260 : 130)

        anchors.fill: parent
        maximumWidth: across * Theme.room(320)

        Item { implicitHeight: Profiles.all.count < list.across && !Theme.compact ? Theme.area.height * 0.1 : 0 }

        GridLayout {
            columns: list.across
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeat {
                model: Profiles.all

                ColumnLayout {
                    id: player

                    required property int index
                    required property string profileId
                    required property string name
                    required property string avatar

                    spacing: 0
                    Layout.preferredWidth: 1
                    Layout.fillHeight: false
                    Layout.alignment: Qt.AlignTop

                    Face {
                        text: qsTr("Play as %1").arg(player.name)
                        title: player.name
                        art: "emoji/" + player.avatar
                        current: player.profileId === Profiles.currentId
                        onClicked: {
                            Profiles.currentId = player.profileId;
                            Nav.back();
                        }
                    }

                    Row {
                        visible: player.index > 0
                        Layout.alignment: Qt.AlignHCenter

                        IconButton {
                            text: qsTr("Edit %1").arg(player.name)
                            symbol: "pencil-simple"
                            onClicked: editor.edit(player.profileId)
                        }

                        IconButton {
                            text: qsTr("Delete %1").arg(player.name)
                            symbol: "trash"
                            onClicked: Nav.asGrownUp(() => warning.ask(player.profileId))
                        }
                    }
                }
            }

            Face {
                text: qsTr("New player")
                art: "symbols/user-plus?" + Theme.text.toString().slice(-6)
                focus: true
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                Accessible.role: Accessible.Button
                onClicked: editor.edit("")
            }
        }
    }

    overlays: [
        ProfileSheet { id: editor },
        DeleteProfileSheet { id: warning }
    ]

    component Face: PictureButton {
        id: face

        property string art

        leastPictureHeight: list.faceHeight
        Layout.fillHeight: false

        picture: Art {
            anchors.centerIn: parent
            name: face.art
            size: Math.min(parent.width, parent.height) * 0.8
        }
    }
}
