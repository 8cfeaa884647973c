// One player's answers, or everybody's to one question.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    required property PastResult past

    maximumWidth: Theme.column
    buttonColumns: 1
    onDismissed: open = false

    Repeat {
        model: sheet.open ? sheet.past.answers : null

        RowLayout {
            id: line

            required property string heading
            required property string given
            required property string mark

            spacing: Theme.dp(10)

            Glyph {
                symbol: ({ right: "check", wrong: "x" })[line.mark] ?? "minus"
                color: ({ right: Theme.teal, wrong: Theme.red })[line.mark] ?? Theme.inkFaint
            }

            Prose {
                text: line.heading
                heavy: true
                Layout.preferredWidth: 1
            }

            Prose {
                text: line.given || qsTr("No answer")
                color: line.mark === "unanswered" ? Theme.inkSoft : Theme.ink
                Layout.preferredWidth: 1
                Accessible.description: ({ right: qsTr("Right"), wrong: qsTr("Wrong") })[line.mark] ?? ""
            }
        }
    }

    buttons: SheetButton {
        text: qsTr("Close")
        focus: true
        onClicked: sheet.dismissed()
    }
}
