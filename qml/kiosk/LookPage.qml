// Staff give the kiosk the venue's words, pictures, logo and colours. The screen changes as they do.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property bool beside: Theme.landscape && !Theme.compact

    title: qsTr("Look")

    LookPreview {
        id: preview

        // It stays in view while the rest scrolls, where there is room for both.
        visible: !Theme.typing && !Theme.low && !Theme.largePrint
        y: page.beside ? (parent.height - height) / 2 : 0
        width: page.beside ? parent.width * 0.48 : parent.width
    }

    Scroller {
        anchors.fill: parent
        anchors.leftMargin: page.beside ? parent.width * 0.5 : 0
        anchors.topMargin: preview.visible && !page.beside ? preview.height + Theme.gap : 0
        maximumWidth: Theme.room(620)

        Caption { text: qsTr("Title") }

        TextField {
            text: KioskSettings.title
            placeholderText: qsTr("Parlour")
            maximumLength: KioskSettings.longestTitle
            Accessible.name: qsTr("Title")
            onTextEdited: KioskSettings.change({ title: text })
            onAccepted: focus = false
        }

        Caption { text: qsTr("Welcome") }

        TextField {
            text: KioskSettings.welcome
            placeholderText: qsTr("A line or two for passers-by")
            maximumLength: KioskSettings.longestWelcome
            font.pixelSize: Theme.bodyText
            Accessible.name: qsTr("Welcome")
            onTextEdited: KioskSettings.change({ welcome: text })
            onAccepted: focus = false
        }

        VenueTextsRow {}

        Caption { text: qsTr("Logo") }

        Line {
            spacing: Theme.gap

            Logo {
                size: Theme.dp(56)
                Layout.maximumWidth: Theme.dp(120)
            }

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
            others: ["#1c4468", "#45346e", "#33373d", "#f4efe6", "#ffffff"]
            value: KioskSettings.tableColour
            onChosen: value => KioskSettings.change({ tableColour: value })
        }

        ColourChoice {
            name: qsTr("Button colour")
            usual: String(Theme.gold)
            others: Array.of(Theme.sky, Theme.leaf, "#b3122a", "#1c4468", "#1d1a22").map(String)
            value: KioskSettings.accentColour
            onChosen: value => KioskSettings.change({ accentColour: value })
        }

        Paragraph {
            text: qsTr("Your colours stay as you give them. Text turns dark or light to suit.")
            color: Theme.mist
            font.pixelSize: Theme.smallText
        }

        Caption { text: qsTr("Pictures on the welcome screen") }

        PictureChoice {
            pictures: KioskSettings.pictures
            name: qsTr("Remove picture %1")
            symbol: "x"
            onPressed: index => KioskSettings.removePicture(index)
        }

        Paragraph {
            visible: KioskSettings.pictures.length === 0
            text: qsTr("Until you add some, it shows the pictures of your packs.")
            color: Theme.mist
            font.pixelSize: Theme.smallText
        }

        Button {
            text: qsTr("Add pictures")
            symbol: "images"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: text, wanted: "picture", several: true, use: paths => KioskFiles.importWelcomePictures(paths) })
        }
    }
}
