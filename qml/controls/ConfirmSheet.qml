// Asks before something is done that cannot be undone.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Sheet {
    id: sheet

    property string question
    property string verb
    property var deed

    // `action` is called if the button with the verb is pressed.
    function ask(text: string, answer: string, action: var): void {
        question = text;
        verb = answer;
        deed = action;
        cancel.focus = true;
        open = true;
    }

    onDismissed: open = false

    Heading {
        text: sheet.question
        color: Theme.ink
        horizontalAlignment: Text.AlignHCenter
        announced: true
    }

    buttons: [
        SheetButton {
            id: cancel

            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        },
        SheetButton {
            text: sheet.verb
            color: Theme.peach
            onClicked: {
                const action = sheet.deed;
                sheet.open = false;
                action();
            }
        }
    ]
}
