// One place on the Memory board, and the card in it.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Pressable {
    id: cell

    required property int index
    required property string name
    required property string picture
    required property bool blank
    required property bool up
    required property bool found

    // Where the deal comes from, in the board's coordinates, and when this card leaves there.
    property point dealFrom
    property int dealDelay: 0
    property int resolution: 0
    property alias backPicture: card.backPicture

    readonly property int inset: Math.max(2, Math.round(width * 0.045))
    // The model forgets a face as soon as the card starts to turn back.
    property string shownName
    property string shownPicture
    property real dealt: 0
    property real gone: 0

    function keepFace(): void {
        if (name || picture) {
            shownName = name;
            shownPicture = picture;
        }
    }

    visible: !blank
    z: celebration.running || (card.angle > 0 && card.angle < 180) ? 1 : 0
    radius: width * 0.16
    sound: ""
    text: Format.fill(found ? qsTr("Card %1, %2, found") : up ? qsTr("Card %1, %2") : qsTr("Card %1, face down"), [index + 1, name])

    onNameChanged: keepFace()
    onPictureChanged: keepFace()
    onFoundChanged: {
        celebration.stop();
        gone = 0;
        if (found)
            celebration.start();
    }
    Component.onCompleted: {
        keepFace();
        celebration.stop();
        gone = found ? 1 : 0;
    }

    Well {
        anchors.fill: parent
        anchors.margins: cell.inset
        radius: width * 0.14
        // Until then it would lie over the cards that are flying past.
        opacity: 0.55 * cell.dealt
    }

    Item {
        x: cell.inset + (cell.dealFrom.x - cell.x) * (1 - cell.dealt)
        y: cell.inset + (cell.dealFrom.y - cell.y) * (1 - cell.dealt)
        width: cell.width - 2 * cell.inset
        height: width
        // So that a tap is not offered to every part of every card.
        enabled: false
        visible: cell.gone < 1 && cell.dealt > 0
        rotation: 40 * (1 - cell.dealt) + 25 * Math.max(0, cell.gone)
        scale: 1 - cell.gone

        FlipCard {
            id: card

            anchors.fill: parent
            up: cell.up || cell.found
            sunk: cell.down
            faceColor: cell.found ? Theme.cream : Theme.paper

            Picture {
                id: image

                anchors.fill: parent
                anchors.margins: parent.width * 0.12
                address: cell.shownPicture
                resolution: cell.resolution
            }

            Label {
                anchors.fill: parent
                anchors.margins: parent.width * 0.07
                visible: image.missing
                text: visible ? cell.shownName : ""
                heavy: true
                color: Theme.ink
                font.pixelSize: Math.max(8, cell.width * 0.26)
                minimumPixelSize: 7
                fontSizeMode: Text.Fit
                wrapMode: Text.WordWrap
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }

    StarRing {
        anchors.fill: parent
        progress: cell.gone
        count: 6
        starSize: Math.round(cell.width / 5)
    }

    SequentialAnimation {
        running: true

        PauseAnimation { duration: Theme.ms(cell.dealDelay) }
        NumberAnimation { target: cell; property: "dealt"; to: 1; duration: Theme.ms(320); easing.type: Easing.OutCubic }
    }

    SequentialAnimation {
        id: celebration

        PauseAnimation { duration: Theme.still ? 500 : 320 }
        NumberAnimation { target: cell; property: "gone"; to: -0.14; duration: Theme.ms(200); easing.type: Easing.OutBack }
        NumberAnimation { target: cell; property: "gone"; to: 1; duration: Theme.ms(380); easing.type: Easing.InQuad }
    }
}
