// The questions that were missed most, with their answers.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: list

    required property QuizModel quiz
    property bool light: false

    visible: quiz.hardest.count > 0
    spacing: Theme.dp(2)

    Heading {
        text: list.light ? qsTr("To remember") : qsTr("Most missed")
        color: list.light ? Theme.ink : Theme.paper
    }

    Repeat {
        model: list.quiz.hardest

        RowLayout {
            id: row

            required property int index
            required property string text
            required property string answer
            required property int missed
            required property int asked

            visible: index < 3 || list.light
            spacing: Theme.gap

            Paragraph {
                text: Array.of(row.text, row.answer).filter(part => part).join(" – ")
                color: list.light ? Theme.inkSoft : Theme.mist
                font.pixelSize: list.light ? Theme.smallText : Theme.bodyText
            }

            Label {
                visible: !list.light
                text: qsTr("%1 of %2").arg(row.missed).arg(row.asked)
                color: Theme.peach
            }
        }
    }
}
