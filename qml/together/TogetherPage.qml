// The ways to play across devices: join a room, host one, or find one.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    // A room to join at once.
    property string link
    property string problem
    readonly property bool hasServer: Server.address !== ""
    readonly property bool wide: Theme.landscape && !Theme.narrow

    function named(): bool {
        RoomConnector.name = name.text;
        problem = name.text.trim() === "" ? qsTr("Type a name first.") : RoomConnector.problemWithName();
        if (problem)
            name.forceActiveFocus();
        return !problem;
    }

    function join(text: string): void {
        if (named())
            Nav.asGrownUp(() => RoomConnector.join(list.resolve(text)));
    }

    function host(venue: string): void {
        if (named())
            picker.pickFor(venue);
    }

    title: qsTr("Play together")
    covered: picker.open
    Component.onCompleted: {
        name.text = RoomConnector.name;
        Server.fetchDecks();
        if (link && name.text)
            join(link);
        else if (link)
            name.forceActiveFocus();
    }
    Component.onDestruction: RoomConnector.cancel()

    actions: Button {
        text: Server.signedIn ? Server.name : page.hasServer ? qsTr("Sign in") : qsTr("Server")
        symbol: "cloud"
        iconOnly: Theme.cramped
        Layout.maximumWidth: Theme.room(Theme.narrow ? 130 : 240)
        Accessible.name: qsTr("Server and account")
        onClicked: Nav.open("together/ServerPage", {})
    }

    overlays: GamePicker { id: picker }

    Connections {
        target: RoomConnector

        function onFailed(message: string): void {
            page.problem = page.visible ? message : "";
            form.toTop();
        }

        function onPackLinked(kind: string, id: string): void {
            Preferences.rememberOwn("pack/" + kind, id);
            picker.pickForPack(kind);
        }

        function onServerFound(address: string): void {
            AccountRequests.connectTo(address);
            Nav.open("together/ServerPage", {});
        }
    }

    Connections {
        target: Server

        function onChanged(): void {
            name.text = name.text || RoomConnector.name;
        }
    }

    RoomList {
        id: list

        live: page.visible
    }

    Scroller {
        id: form

        anchors.fill: parent
        maximumWidth: page.wide ? width : Theme.column

        Problem { text: page.problem }

        Paragraph {
            visible: page.link !== "" && page.problem === "" && RoomConnector.name === ""
            text: qsTr("Type your name, and press Join.")
            horizontalAlignment: Text.AlignHCenter
            announced: true
        }

        RowLayout {
            spacing: Theme.dp(8)
            Layout.maximumWidth: Theme.column
            Layout.alignment: Qt.AlignHCenter

            Art {
                name: "emoji/" + Profiles.avatar
                size: Theme.dp(40)
            }

            TextField {
                id: name

                placeholderText: qsTr("Your name")
                inputMethodHints: Qt.ImhNoPredictiveText
                onAccepted: joining.code ? page.join(joining.code) : joining.askForCode()
            }
        }

        SideBySide {
            id: sides

            // What each panel has to fill.
            readonly property real room: !beside || Theme.compact ? 0 : form.height - y - Theme.dp(4)

            beside: page.wide

            first: [
                JoinPanel {
                    id: joining

                    list: list
                    code: page.link
                    leastHeight: sides.room - (rooms.visible ? rooms.height + Theme.gap : 0)
                    onJoinWanted: text => page.join(text)
                    onQuickPlayWanted: {
                        if (page.named())
                            Nav.asGrownUp(() => RoomConnector.quickPlay());
                    }
                },
                OpenRooms {
                    id: rooms

                    visible: wanted
                    list: list
                    onChosen: link => page.join(link)
                }
            ]

            second: HostPanel {
                leastHeight: sides.room
                onHostingWanted: venue => page.host(venue)
            }
        }
    }
}
