// The dice of the last choice, and what it has changed.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: notes

    required property QuestModel model

    spacing: Theme.gap

    RowLayout {
        visible: notes.model.dice.length > 0
        spacing: Theme.dp(4)

        Repeat {
            model: notes.model.dice.length

            Glyph {
                required property int index

                symbol: "dice-" + ("one two three four five six".split(" ")[notes.model.dice[index] - 1] ?? "one")
                color: Theme.ink
                size: Theme.dp(40)

                NumberAnimation on rotation { from: -400; to: 0; duration: Theme.ms(700); easing.type: Easing.OutCubic }
            }
        }

        Prose {
            text: notes.model.rollText
            announced: true
            font.pixelSize: Theme.sp(14)
            Layout.leftMargin: Theme.dp(6)
        }
    }

    Flow {
        spacing: Theme.dp(6)
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        Repeat {
            model: notes.model.statChanges

            Change { figure: (amount > 0 ? "+" : "−") + Math.abs(amount) }
        }

        Repeat {
            model: notes.model.itemChanges

            Change { figure: amount > 0 ? qsTr("gained") : qsTr("used") }
        }
    }
}
