// The room's chat, and a field to add to it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

ColumnLayout {
    id: panel

    readonly property bool behind: visible && enabled && CurrentRoom.unread > 0

    function takeFocus(): void {
        field.forceActiveFocus();
    }

    function send(): void {
        const line = field.text;
        field.clear();
        if (line.trim() !== "")
            CurrentRoom.say(line);
    }

    spacing: Theme.dp(6)
    onBehindChanged: reader.start()

    // Resetting the count at once would be inside its own binding.
    Timer {
        id: reader

        interval: 0
        onTriggered: {
            if (panel.behind)
                CurrentRoom.unread = 0;
        }
    }

    // A line that did not get through comes back, unless the next has been begun.
    Connections {
        target: CurrentRoom
        enabled: panel.visible

        function onUnsaid(line: string): void {
            if (field.text === "")
                field.text = line;
        }
    }

    Well {
        Layout.fillWidth: true
        Layout.fillHeight: true

        ListView {
            id: lines

            // The reader has not scrolled back.
            property bool following: true

            function follow(): void {
                if (following)
                    positionViewAtEnd();
            }

            anchors.fill: parent
            anchors.margins: Theme.dp(10)
            spacing: Theme.dp(6)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: panel.visible ? CurrentRoom.chat : null
            currentIndex: -1
            T.ScrollBar.vertical: ScrollMark {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Chat")
            onMovementEnded: following = atYEnd
            onCountChanged: follower.start()
            onHeightChanged: follower.start()

            delegate: Column {
                id: line

                required property string name
                required property string words
                required property date at
                required property bool announcement
                required property bool own

                width: lines.width - Theme.dp(6)

                RowLayout {
                    width: parent.width

                    Label {
                        text: line.name
                        heavy: true
                        color: line.announcement ? Theme.mist : line.own ? Theme.bright : Theme.legible(Theme.sky)
                        font.pixelSize: Theme.smallText
                        Layout.fillWidth: true
                    }

                    Label {
                        text: line.at.toLocaleTimeString(Format.locale, qsTr("HH:mm"))
                        color: Theme.mist
                        font.pixelSize: Theme.sp(12)
                    }
                }

                Label {
                    width: parent.width
                    text: line.words
                    color: line.announcement ? Theme.mist : Theme.text
                    font.pixelSize: line.announcement ? Theme.sp(14) : Theme.bodyText
                    wraps: true
                    clip: true
                }
            }

            Timer {
                id: follower

                interval: 0
                onTriggered: lines.follow()
            }
        }
    }

    Well {
        visible: CurrentRoom.quiet
        implicitHeight: hush.implicitHeight + Theme.dp(12)
        Layout.fillWidth: true

        Paragraph {
            id: hush

            anchors.centerIn: parent
            width: parent.width - Theme.dp(16)
            text: qsTr("Only the host can chat just now.")
            color: Theme.bright
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
            announced: true
        }
    }

    RowLayout {
        spacing: Theme.dp(6)
        Layout.fillHeight: false

        TextField {
            id: field

            placeholderText: qsTr("Say something")
            maximumLength: CurrentRoom.longestLine
            font.pixelSize: Theme.bodyText
            onAccepted: panel.send()
        }

        Button {
            text: qsTr("Send")
            symbol: "paper-plane-right"
            iconOnly: true
            color: Theme.accent
            Layout.preferredWidth: field.height
            Layout.preferredHeight: field.height
            onClicked: panel.send()
        }
    }
}
