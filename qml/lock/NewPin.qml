// Takes a new PIN, twice.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: form

    required property PinLock lock
    property string invitation
    property string confirmation
    property string first
    property string message
    property bool done: false
    // The keys must not move between the two entries.
    property real invitationHeight: 0

    spacing: Theme.gap

    Connections {
        target: form.lock

        function onFailed(message: string): void {
            form.message = message;
        }

        function onPinSet(): void {
            form.message = form.confirmation;
            form.done = true;
        }
    }

    Problem {
        text: form.message
        color: form.done ? Theme.good : Theme.bad
    }

    Paragraph {
        id: prompt

        visible: !form.done
        text: form.first ? qsTr("Enter it once more.") : form.invitation
        horizontalAlignment: Text.AlignHCenter
        Layout.minimumHeight: form.first ? form.invitationHeight : 0
    }

    PinPad {
        visible: !form.done
        enabled: !form.lock.working
        dotColor: Theme.text
        keyColor: Theme.raised
        onEntered: pin => {
            form.message = "";
            form.invitationHeight = prompt.implicitHeight;
            if (form.first)
                form.lock.setPin(form.first, pin);
            form.first = form.first ? "" : pin;
        }
    }
}
