// What the checker has found. Each finding leads to its field.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    function leadTo(place: string, part: string): void {
        open = false;
        Draft.spotlight = place;
        if (part || place !== PackKinds.items(Draft.kind))
            Nav.open("studio/PartPage", { place: part });
    }

    title: Draft.errors > 0 ? qsTr("Problems to fix first") : qsTr("Tips")
    maximumWidth: Theme.room(620)
    onDismissed: open = false

    Repeat {
        model: sheet.open ? Draft.findings : null

        Pressable {
            id: finding

            required property string place
            required property string part
            required property string trail
            required property string message
            required property bool isError

            text: (trail ? trail + ": " : "") + message
            padding: Theme.dp(10)
            Layout.fillWidth: true
            onClicked: sheet.leadTo(place, part)

            background: Well { color: Theme.paperShade }

            contentItem: RowLayout {
                spacing: Theme.dp(10)

                Glyph {
                    symbol: finding.isError ? "warning" : "lightbulb"
                    color: finding.isError ? Theme.red : Theme.teal
                }

                Prose {
                    text: finding.text
                    Accessible.ignored: true
                }
            }
        }
    }

    buttons: SheetButton {
        text: qsTr("Close")
        focus: true
        onClicked: sheet.dismissed()
    }
}
