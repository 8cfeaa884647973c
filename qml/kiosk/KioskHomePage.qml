// A visitor's first page: the venue's name, and the games on offer.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

FocusScope {
    id: page

    FocusScope {
        anchors.fill: parent
        enabled: !picker.open
        focus: true
        onEnabledChanged: focus = enabled

        PageScroll {
            anchors.fill: parent
            leastHeight: Theme.largePrint ? column.implicitHeight + 2 * Theme.margin : 0

            ColumnLayout {
                id: column

                anchors.fill: parent
                anchors.margins: Theme.margin
                anchors.topMargin: Theme.dp(Theme.compact ? 6 : 24)
                spacing: Theme.dp(Theme.compact ? 6 : 20)

                RowLayout {
                    spacing: Theme.gap
                    Layout.fillHeight: false

                    Logo {
                        visible: Theme.above === 0
                        size: Theme.dp(Theme.compact ? 40 : 56)
                    }

                    Label {
                        text: Theme.above > 0 ? qsTr("Choose a game") : KioskSettings.title || qsTr("Parlour")
                        heavy: true
                        font.pixelSize: Theme.hugeText
                        minimumPixelSize: Theme.bodyText
                        Layout.fillWidth: true
                        Accessible.role: Accessible.Heading
                    }

                    Button {
                        visible: KioskSettings.parties
                        text: qsTr("Host a party")
                        symbol: "users-three"
                        iconOnly: Theme.narrow
                        color: Theme.paper
                        onClicked: {
                            RoomConnector.name = qsTr("Kiosk");
                            picker.pickFor("party");
                        }
                    }
                }

                GameTiles {}
            }
        }
    }

    GamePicker { id: picker }
}
