// A line of a card or a question. A list that is pasted into it becomes items of its own.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

TextField {
    font.pixelSize: Theme.bodyText
    maximumLength: 1000
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Paste) && PendingImport.canPasteList()) {
            event.accepted = true;
            PendingImport.paste(true);
        }
    }
}
