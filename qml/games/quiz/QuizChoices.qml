// A question's choices. The keys 1 to 6 pick them too.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

GridLayout {
    id: grid

    required property QuizModel quiz
    // Its width, known before the layout has given it.
    required property real across
    // The reveal shows how many chose each.
    property bool counted: false
    // Beside the top five, each choice also has a mark and a count to fit in, so a word list's get a line each.
    readonly property int forTwoColumns: quiz.top.count > 0 && !Theme.compact && quiz.longestChoice > 5 && !quiz.picture && !quiz.explanation ? 760
                                       : quiz.longestChoice > 10 ? 480 : 290
    readonly property bool listed: quiz.kind === "order" && !Theme.low

    function takeFocus(): void {
        const first = choices.itemAt(0);
        if (first)
            first.focus = true;
    }

    columns: quiz.longestChoice === 0 || (across > Theme.room(forTwoColumns) && !(listed && Theme.narrow)) ? 2 : 1
    columnSpacing: Theme.dp(Theme.compact ? 6 : 12)
    rowSpacing: Theme.dp(Theme.compact ? 4 : 10)

    Keys.onPressed: event => {
        event.accepted = event.key >= Qt.Key_1 && event.key <= Qt.Key_6 && !event.isAutoRepeat;
        if (event.accepted)
            quiz.pick(event.key - Qt.Key_1);
    }

    Repeat {
        id: choices

        model: grid.quiz.choices

        QuizChoice {
            quiz: grid.quiz
            across: (grid.across + grid.columnSpacing) / grid.columns - grid.columnSpacing
            counted: grid.counted && revealed && rank === 0
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
        }
    }
}
