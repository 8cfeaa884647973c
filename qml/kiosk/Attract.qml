// Bots play each game in turn, and the screen invites a touch.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Pressable {
    id: attract

    property int turn: 0
    readonly property GameInfo game: Games.find(Offer.games[turn % Offer.games.length])
    readonly property PlayPage page: demo.item as PlayPage
    // The invitation goes through the kiosk's languages.
    readonly property var invitations: ({
        en: "Touch to play", de: "Tippen und spielen", fr: "Touche pour jouer", es: "Toca para jugar"
    })
    property int beat: 0

    function showNext(): void {
        const choices = Object.assign({ game: game.gameId, pack: Offer.anyPack(game.gameId) }, game.demo);
        demo.source = "";
        demo.setSource("../" + game.page + ".qml", { choices, demo: true });
        arrival.restart();
        changeover.restart();
    }

    text: invitations[Language.code]
    sound: ""
    focus: true
    onClicked: Kiosk.beginVisit()
    Component.onCompleted: showNext()

    Timer {
        id: changeover

        interval: attract.page?.over ? 4000 : 40000
        onTriggered: {
            ++attract.turn;
            attract.showNext();
        }
    }

    Timer {
        running: true
        repeat: true
        interval: 3000
        onTriggered: {
            ++attract.beat;
            beckoning.restart();
        }
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.dp(Theme.compact ? 16 : 44)
        columns: Theme.landscape ? 2 : 1
        columnSpacing: anchors.margins
        rowSpacing: anchors.margins * 0.7

        Nameplate {
            logoSize: Theme.dp(Theme.compact ? 56 : Theme.landscape ? 150 : 110)
            Layout.fillWidth: !Theme.landscape
            Layout.fillHeight: false
            Layout.topMargin: Theme.landscape ? attract.height / 8 : 0
            Layout.preferredWidth: attract.width * 0.3
            Layout.alignment: Qt.AlignBottom
        }

        Item {
            id: room

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rowSpan: Theme.landscape ? 2 : 1

            Slab {
                id: screen

                readonly property int rim: Theme.dp(10)
                readonly property real zoom: Math.max(0.01, Math.min((room.width - 2 * rim) / demo.width,
                                                                     (room.height - rim - name.height - edge) / demo.height))

                anchors.centerIn: parent
                width: demo.width * zoom + 2 * rim
                height: demo.height * zoom + rim + name.height + edge
                color: attract.game.color
                radius: Theme.dp(26)
                edge: Theme.dp(7)

                Rectangle {
                    x: screen.rim
                    y: screen.rim
                    width: demo.width * screen.zoom
                    height: demo.height * screen.zoom
                    radius: screen.radius - screen.rim
                    color: Theme.tableTop
                    clip: true

                    Loader {
                        id: demo

                        width: Theme.area.width
                        height: Theme.area.height
                        transformOrigin: Item.TopLeft
                        scale: screen.zoom
                        enabled: false
                    }
                }

                Label {
                    id: name

                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: Theme.dp(52)
                    text: attract.game.title
                    heavy: true
                    color: Theme.ink
                    font.pixelSize: Theme.titleText
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }

        Slab {
            id: invitation

            color: Theme.accent
            radius: Theme.dp(28)
            edge: Theme.dp(8)
            Layout.fillWidth: !Theme.landscape
            Layout.preferredWidth: attract.width * 0.3
            Layout.preferredHeight: Theme.dp(Theme.compact ? 64 : 100)
            Layout.bottomMargin: Theme.landscape ? attract.height / 8 : 0
            Layout.alignment: Qt.AlignTop

            RowLayout {
                anchors.centerIn: parent
                width: Math.min(implicitWidth, parent.width - Theme.dp(32))
                spacing: Theme.dp(12)

                Glyph {
                    symbol: "hand-tap"
                    color: Theme.ink
                    size: Theme.dp(40)
                }

                Label {
                    text: attract.invitations[KioskSettings.languages[attract.beat % KioskSettings.languages.length]]
                    heavy: true
                    color: Theme.ink
                    font.pixelSize: Theme.sp(32)
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
            }
        }
    }

    NumberAnimation { id: arrival; target: screen; property: "scale"; from: 0.9; to: 1; duration: Theme.slow; easing.type: Easing.OutBack }

    SequentialAnimation {
        id: beckoning

        NumberAnimation { target: invitation; property: "scale"; to: 0.95; duration: Theme.quick }
        NumberAnimation { target: invitation; property: "scale"; to: 1; duration: Theme.slow; easing.type: Easing.OutBack }
    }
}
