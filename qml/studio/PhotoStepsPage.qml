// Goes through photos one at a time: first those that need a name, then the faces, for a tap on each chin.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

DraftPage {
    id: page

    // See PhotoSteps.
    property alias from: steps.from
    // Both are as they were when the page opened.
    property var unnamed: []
    property var unmarked: []
    property int step: 0
    readonly property bool naming: step < unnamed.length
    readonly property int number: naming ? step : step - unnamed.length
    readonly property string place: (naming ? unnamed[number] : unmarked[number]) ?? ""
    readonly property bool last: step === unnamed.length + unmarked.length - 1

    function goTo(next: int): void {
        pause.stop();
        // Losing the focus makes a phone's keyboard hand over the word that it is holding.
        onward.forceActiveFocus();
        if (naming && next === unnamed.length)
            steps.proposeSurnames(unnamed);
        if (next === unnamed.length + unmarked.length) {
            Nav.backFrom(page);
            return;
        }
        step = next;
        input.text = Array.from(steps.unnamed()).includes(place) ? "" : name.text;
        (naming ? input : onward).forceActiveFocus();
    }

    title: naming ? (Draft.kind === "faces" ? qsTr("Who is this?") : qsTr("What is this?")) : question.text ? qsTr("Tap the detail") : qsTr("Tap the chin")
    aside: Theme.cramped ? "" : qsTr("%1 of %2").arg(number + 1).arg(naming ? unnamed.length : unmarked.length)
    leastHeight: Theme.leastPageHeight
    Component.onCompleted: {
        unnamed = Array.from(steps.unnamed());
        unmarked = Array.from(steps.unmarked());
        (naming ? input : onward).focus = true;
    }

    PhotoSteps { id: steps }

    Field {
        id: question

        place: "question"
    }

    Field {
        id: name

        place: page.place + ".name"
    }

    Field {
        id: image

        place: page.place + ".image"
    }

    Field {
        id: crop

        place: page.place + ".crop"
    }

    // Undo can take the photos away.
    Timer {
        running: page.visible && page.place !== "" && !image.exists
        interval: 0
        onTriggered: Nav.backFrom(page)
    }

    // Long enough to see what was marked, and to tap again.
    Timer {
        id: pause

        interval: 600
        onTriggered: page.goTo(page.step + 1)
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.room(760))
        height: parent.height
        spacing: Theme.dp(8)

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Picture {
                id: photo

                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height * aspect)
                height: width / aspect
                resolution: Theme.dp(800)
                address: image.picture
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The photo of %1").arg(name.text)

                Rectangle {
                    visible: !page.naming
                    x: crop.crop.x * photo.width
                    y: crop.crop.y * photo.height
                    width: crop.crop.width * photo.width
                    height: crop.crop.height * photo.height
                    color: "transparent"
                    border.color: pause.running ? Theme.leaf : Theme.gold
                    border.width: Theme.dp(3)
                }

                MouseArea {
                    anchors.fill: parent
                    enabled: !page.naming && photo.status === Image.Ready
                    cursorShape: enabled ? Qt.CrossCursor : Qt.ArrowCursor
                    onClicked: mouse => {
                        crop.setCrop(steps.cropRound(mouse.x / width, mouse.y / height, photo.aspect));
                        pause.restart();
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.dp(8)
            Layout.fillHeight: false

            Button {
                text: qsTr("Previous photo")
                symbol: "caret-left"
                iconOnly: true
                enabled: page.step > 0
                onClicked: page.goTo(page.step - 1)
            }

            TextField {
                id: input

                visible: page.naming
                placeholderText: qsTr("Name")
                inputMethodHints: Qt.ImhNoPredictiveText
                onTextEdited: {
                    if (text.trim() !== "")
                        name.set(text.trim());
                }
                onAccepted: page.goTo(page.step + 1)
            }

            Label {
                visible: !page.naming
                text: name.text
                heavy: true
                horizontalAlignment: Text.AlignHCenter
                announced: true
                Layout.fillWidth: true
            }

            Button {
                id: onward

                text: page.last ? qsTr("Finish") : qsTr("Next")
                symbol: page.last ? "check" : "caret-right"
                iconOnly: Theme.narrow
                color: Theme.accent
                onClicked: page.goTo(page.step + 1)
            }
        }
    }
}
