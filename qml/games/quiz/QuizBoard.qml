// A question, its answers, and at a room's reveal the top five. It scrolls only if it must.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PageScroll {
    id: board

    required property QuizModel quiz
    property bool together: false
    readonly property bool hasChoices: quiz.choices.count > 0
    readonly property bool ranked: quiz.top.count > 0
    readonly property bool ranksBeside: ranked && !Theme.compact && width > height * 1.1
    readonly property real across: ranksBeside ? width * 0.62 : width
    readonly property real column: Theme.low && hasChoices ? (across - Theme.gap) / 2 : across

    function takeFocus(): void {
        contentY = 0;
        if (hasChoices)
            choices.takeFocus();
        else
            typed.takeFocus();
    }

    leastHeight: whole.implicitHeight

    GridLayout {
        id: whole

        anchors.fill: parent
        columns: board.ranksBeside ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        GridLayout {
            columns: board.column < board.across ? 2 : 1
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            Layout.preferredWidth: 63

            QuestionCard {
                across: board.column
                prompt: board.quiz.prompt
                text: board.quiz.text
                picture: board.quiz.picture
                sound: board.quiz.sound
                note: board.quiz.explanation
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
            }

            QuizChoices {
                id: choices

                visible: board.hasChoices
                quiz: board.quiz
                across: board.column
                counted: board.together
                Layout.preferredWidth: 1
                Layout.maximumHeight: Theme.low ? Theme.dp(10000)
                                                : Math.max(implicitHeight, board.height * (board.quiz.longestChoice === 0 ? 0.68 : board.quiz.choices.count <= 2 ? 0.3 : board.quiz.picture ? 0.36 : 0.5))
            }

            TypedAnswer {
                id: typed

                visible: !board.hasChoices
                quiz: board.quiz
                across: board.column
                Layout.fillHeight: false
            }
        }

        ColumnLayout {
            visible: board.ranked
            spacing: Theme.dp(Theme.compact ? 3 : 8)
            Layout.fillHeight: false
            Layout.preferredWidth: 37
            Layout.alignment: Qt.AlignTop

            Repeat {
                model: board.quiz.top

                RankLine {}
            }
        }
    }
}
