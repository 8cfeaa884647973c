// Everybody's answer and points, for the owner alone.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    title: Pacing.answer ? qsTr("The answer: %1").arg(Pacing.answer) : qsTr("Everyone")
    maximumWidth: Theme.column
    buttonColumns: 1

    Repeat {
        model: sheet.open ? Pacing.marks : null

        RowLayout {
            id: line

            required property int index
            required property string name
            required property int points
            required property string given
            required property bool correct
            required property bool acceptable

            spacing: Theme.dp(8)

            Glyph {
                symbol: line.correct ? "check" : line.given && Pacing.answer ? "x" : "minus"
                color: line.correct ? Theme.teal : line.given && Pacing.answer ? Theme.red : Theme.inkFaint
            }

            ColumnLayout {
                spacing: 0

                Prose {
                    text: line.name + " · " + Format.number(line.points)
                    heavy: true
                }

                Prose {
                    text: line.given || qsTr("No answer")
                    color: Theme.inkSoft
                    Accessible.description: line.correct ? qsTr("Right") : ""
                }
            }

            Button {
                visible: line.acceptable
                text: qsTr("Count it")
                color: Theme.leaf
                Accessible.name: qsTr("Count “%1” as right").arg(line.given)
                onClicked: Pacing.accept(line.index)
            }
        }
    }

    buttons: SheetButton {
        text: qsTr("Close")
        focus: true
        onClicked: sheet.dismissed()
    }
}
