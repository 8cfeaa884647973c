// All that a kiosk puts round and over the pages, and the turning of them as its phase changes.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: frame

    required property Item area
    required property PageStack pages

    readonly property bool attended: Kiosk.phase === Kiosk.Visit || Kiosk.phase === Kiosk.Staff
    readonly property bool covering: Kiosk.countdown > 0 || pin.open
    // What is left is as high as a phone on its side, which every page has a layout for.
    readonly property real lowered: Math.max(0, height - bar.height - Theme.dp(490))

    function firstPage(): string {
        if (Kiosk.phase !== Kiosk.Visit)
            return Kiosk.phase === Kiosk.Staff ? "kiosk/StaffPage" : "";
        const alone = Offer.games.length === 1 && !KioskSettings.parties;
        return alone ? Games.find(Offer.games[0]).lobby : "kiosk/KioskHomePage";
    }

    Component.onCompleted: {
        Kiosk.watch(Window.window);
        Enrolment.catchUp();
    }

    Binding { target: Theme; property: "above"; value: Kiosk.reach && bar.tall ? frame.lowered : 0 }
    Binding { target: Theme; property: "below"; value: bar.height }
    Binding { target: Theme; property: "keyboard"; value: keyboard.visible ? keyboard.height : 0 }
    Binding { target: Kiosk; property: "reading"; value: (frame.pages.currentItem as Page)?.reading ?? false }
    Binding { target: frame.area; property: "enabled"; value: frame.attended && !frame.covering }

    Connections {
        target: Kiosk

        function onPhaseChanged(): void {
            pin.open = false;
            Nav.startAt(frame.firstPage());
            guard.arm();
        }
    }

    Connections {
        target: KioskSettings

        function onRefused(message: string): void {
            Nav.notice(message);
        }
    }

    Nameplate {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (Theme.above - height) / 2
        width: parent.width - Theme.dp(96)
        visible: Theme.above > height
    }

    KioskBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: frame.attended
        enabled: !frame.covering
        tall: frame.height > frame.width && frame.lowered > Theme.dp(160)
        onAccessWanted: {
            if (!(frame.pages.currentItem instanceof AccessPage))
                Nav.open("kiosk/AccessPage", {});
        }
    }

    Keyboard {
        id: keyboard

        anchors.bottom: bar.top
        width: parent.width
        visible: wanted && !Device.usesQtKeyboard
    }

    Loader {
        anchors.bottom: bar.top
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.dp(720))
        source: Device.usesQtKeyboard ? "QtKeyboard.qml" : ""
    }

    Loader {
        anchors.fill: parent
        enabled: !pin.open
        source: Kiosk.phase === Kiosk.Attract ? "Attract.qml" : ""
        onEnabledChanged: forceActiveFocus()
        onLoaded: forceActiveFocus()
    }

    Rectangle {
        anchors.fill: parent
        visible: Kiosk.phase === Kiosk.Closed
        color: "black"
    }

    Item {
        anchors.fill: parent
        anchors.topMargin: Theme.above

        StillThereSheet {}

        PinSheet { id: pin }
    }

    // The way in for staff. It is unmarked, and no control lies under it.
    MouseArea {
        anchors.bottom: parent.bottom
        width: bar.corner
        height: bar.height
        enabled: Kiosk.phase !== Kiosk.Staff
        pressAndHoldInterval: 2000
        onPressAndHold: {
            Kiosk.stay();
            pin.open = true;
        }
    }

    // The touch that begins a visit must not choose a game too.
    TapGuard { id: guard }
}
