// Staff choose a tile's game, pack, options, title and picture, and see how it looks.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property GameInfo game: Games.find(TileEditor.game) ?? Games.all[0]
    readonly property string pack: TileEditor.pack

    title: qsTr("Tile")
    covered: confirm.open
    overlays: ConfirmSheet { id: confirm }
    onPackChanged: packs.choose(pack)
    Component.onCompleted: packs.choose(pack)

    actions: Button {
        text: qsTr("Remove")
        symbol: "trash"
        iconOnly: Theme.narrow
        onClicked: confirm.ask(qsTr("Remove this tile? Its pack stays."), qsTr("Remove it"), () => {
            Nav.back();
            TileEditor.remove();
        })
    }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(720)

        Item {
            id: sample

            implicitHeight: Theme.room(Theme.compact ? 150 : 230)
            enabled: false
            Layout.fillWidth: true

            Repeat {
                model: KioskHome.allTiles

                VenueTile {
                    required property string tileId
                    readonly property real across: Math.min(sample.width, Theme.room(400))

                    visible: tileId === TileEditor.tileId
                    box: Qt.rect((sample.width - across) / 2, 0, visible ? across : 0, sample.height)
                }
            }
        }

        TextField {
            text: TileEditor.title
            placeholderText: qsTr("Title")
            maximumLength: KioskSettings.longestTitle
            onTextEdited: TileEditor.title = text
            onAccepted: focus = false
        }

        Caption { text: qsTr("Game") }

        Choice {
            options: Array.from(Games.all).map(game => ({ value: game.gameId, text: game.title }))
            columns: Theme.narrow ? 2 : 3
            value: TileEditor.game
            onChosen: gameId => TileEditor.game = gameId
        }

        Choice {
            visible: options.length > 0
            options: Array.from(TileEditor.modes).map(value => ({ value, text: page.game.modeNames[value] ?? "" }))
            value: TileEditor.mode
            onChosen: mode => TileEditor.mode = mode
        }

        Caption { visible: packs.visible; text: qsTr("Pack") }

        PackPicker {
            id: packs

            visible: page.pack !== ""
            game: page.game
            hidden: []
            onPicked: packId => TileEditor.pack = packId
        }

        Caption { visible: opponents.visible; text: qsTr("Play against") }

        Choice {
            id: opponents

            visible: options.length > 0
            options: Array.from(TileEditor.opponents).map(value => ({ value, text: value ? page.game.botName(value) : qsTr("Another visitor") }))
            columns: Theme.narrow ? 2 : options.length
            value: TileEditor.opponent
            onChosen: bot => TileEditor.opponent = bot
        }

        Repeat {
            model: TileEditor.settings.length

            TileSetting { game: page.game }
        }

        Caption { text: qsTr("Picture") }

        PictureChoice {
            pictures: TileEditor.pictures
            current: TileEditor.picture
            name: qsTr("Picture %1")
            onPressed: index => TileEditor.choosePicture(index)
        }

        Line {
            Button {
                text: qsTr("Choose a picture")
                symbol: "image"
                Layout.fillWidth: true
                onClicked: Nav.open("studio/FilePage", { title: text, wanted: "picture", use: paths => KioskFiles.importTilePicture(paths[0]) })
            }

            Button {
                visible: TileEditor.picture !== ""
                text: qsTr("Automatic")
                Layout.fillWidth: true
                onClicked: TileEditor.choosePicture(-1)
            }
        }
    }
}
