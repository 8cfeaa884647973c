// Below a question: how it stands, and the way on.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Line {
    id: footer

    required property QuizModel quiz
    required property Finds finds
    property bool together: false
    property bool practice: false
    readonly property bool asking: quiz.phase === "asking"
    readonly property bool plays: quiz.session.ownSeats.length > 0
    readonly property bool alone: plays && !together
    readonly property string verdict: quiz.gained > 0 ? (practice ? qsTr("Right!") : qsTr("Right! +%1").arg(quiz.gained))
                                    : practice ? qsTr("Not yet. It will come again.")
                                    : quiz.hasAnswered ? qsTr("Not this time.") : qsTr("No answer.")
    readonly property string status: {
        if (together && !quiz.inRound && plays)
            return qsTr("You can join in from the next question.");
        if (!asking)
            return quiz.inRound ? verdict : qsTr("%1 of %2 were right").arg(quiz.rightAnswers).arg(quiz.playing);
        if (together && !plays)
            return Array.of(quiz.instruction, qsTr("%1 of %2 have answered").arg(quiz.answered).arg(quiz.playing)).filter(part => part).join(" ");
        return quiz.hasAnswered ? qsTr("Waiting for the others…") : quiz.instruction;
    }

    function takeFocus(): void {
        onward.focus = onward.visible;
    }

    Heading {
        text: footer.status
        color: footer.asking || !footer.quiz.inRound ? Theme.text : footer.quiz.gained > 0 ? Theme.good : Theme.bad
        font.pixelSize: !Theme.compact ? Theme.titleText : footer.asking ? Theme.sp(14) : Theme.largeText
        lineHeight: 0.9
        announced: true
        Layout.minimumHeight: Theme.target
    }

    Button {
        visible: footer.asking && footer.alone
        text: qsTr("Pass")
        Layout.fillWidth: Theme.cramped
        onClicked: footer.quiz.pass()
    }

    Button {
        visible: footer.quiz.canAnswer && (footer.quiz.kind === "several" || footer.quiz.kind === "order")
        enabled: footer.quiz.canSubmit
        text: qsTr("Send")
        color: Theme.own(Theme.rose)
        Layout.fillWidth: Theme.cramped
        onClicked: footer.quiz.submit()
    }

    LookCloserButton {
        visible: !footer.asking && footer.alone && finds.exhibition
        finds: footer.finds
        iconOnly: Theme.narrow && !Theme.cramped
        Layout.fillWidth: Theme.cramped
    }

    Button {
        id: onward

        visible: !footer.asking && !footer.quiz.session.over && footer.alone
        text: footer.quiz.round < footer.quiz.rounds ? qsTr("Next") : qsTr("Finish")
        symbol: "caret-right"
        color: Theme.own(Theme.rose)
        Layout.fillWidth: Theme.cramped
        Layout.preferredWidth: Math.max(implicitWidth, Theme.room(Theme.compact ? 110 : 180))
        onClicked: footer.quiz.next()
    }
}
