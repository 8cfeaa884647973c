// The end of a room's quiz: the top ten, the reader's own place, and what was missed most.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

RoomResults {
    id: results

    required property QuizModel quiz

    againText: qsTr("Play again")
    accent: Theme.rose

    notes: Heading {
        visible: results.quiz.asked > 0
        text: qsTr("Place %1").arg(results.quiz.place) + " · " + qsTr("%1 of %2 right").arg(results.quiz.knew).arg(results.quiz.asked)
        color: Theme.gold
        horizontalAlignment: Text.AlignHCenter
    }

    places: [
        Repeat {
            model: results.quiz.top

            RankLine {}
        },
        MissedQuestions {
            quiz: results.quiz
            Layout.fillHeight: false
            Layout.topMargin: Theme.gap
        }
    ]
}
