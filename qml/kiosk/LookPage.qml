// Staff give the kiosk the venue's title, logo and colours. The screen changes as they do.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    title: qsTr("Look")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(620)

        Caption { text: qsTr("Title") }

        TextField {
            text: KioskSettings.title
            placeholderText: qsTr("Parlour")
            maximumLength: 40
            Accessible.name: qsTr("Title")
            onTextEdited: KioskSettings.change({ title: text })
            onAccepted: focus = false
        }

        Caption { text: qsTr("Logo") }

        Line {
            spacing: Theme.gap

            Logo { size: Theme.dp(56) }

            Button {
                text: qsTr("Choose a picture")
                symbol: "image"
                Layout.fillWidth: true
                onClicked: Nav.open("studio/FilePage", { title: text, wanted: "picture", use: paths => KioskFiles.importLogo(paths[0]) })
            }

            Button {
                visible: KioskSettings.logo !== ""
                text: qsTr("Remove")
                symbol: "trash"
                iconOnly: Theme.narrow
                onClicked: KioskSettings.change({ logo: "" })
            }
        }

        ColourChoice {
            name: qsTr("Table colour")
            usual: "#17504a"
            others: ["#1c4468", "#45346e", "#6b2c48", "#5c3a1e", "#33373d"]
            value: KioskSettings.tableColour
            onChosen: value => KioskSettings.change({ tableColour: value })
        }

        ColourChoice {
            name: qsTr("Button colour")
            usual: String(Theme.gold)
            others: Array.of(Theme.sky, Theme.leaf, Theme.peach, Theme.lilac, Theme.paper).map(String)
            value: KioskSettings.accentColour
            onChosen: value => KioskSettings.change({ accentColour: value })
        }

        Paragraph {
            text: qsTr("A table is made darker, and a button lighter, if text would be hard to read on it.")
            color: Theme.mist
            font.pixelSize: Theme.smallText
        }
    }
}
