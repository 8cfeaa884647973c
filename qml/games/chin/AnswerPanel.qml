// The field or the names to answer with, and the ways to get help.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: panel

    required property ChinModel model
    required property Finds finds
    // Everything then goes on one line, or is left out.
    property bool brief: false
    // It stands beside the portrait, with room for two rows of pictures.
    property bool tall: false
    readonly property bool asking: model.phase === "asking"
    readonly property bool typed: model.choices.length === 0
    readonly property bool pictured: model.choicePictures.length > 0
    readonly property var openChoices: Array.from(model.choices).filter(name => !Array.from(model.wrongGuesses).includes(name))

    // The player may still be typing when a turn runs out, and a space would press Next.
    readonly property bool busy: surprise.running

    // Other buttons have come up where the last ones were.
    signal stirred

    function takeFocus(): void {
        if (model.phase === "revealed")
            next.focus = true;
        else if (asking && typed)
            field.focus = true;
        else if (asking)
            focusFirstChoice();
    }

    // Left to itself, the focus would go from Next to whichever button is nearest, and that spends a pass.
    function focusFirstChoice(): void {
        const first = (pictured ? portraits : names).itemAt(Array.from(model.choices).indexOf(openChoices[0]));
        if (first)
            first.focus = true;
    }

    spacing: Theme.dp(Theme.compact ? 6 : 12)
    onAskingChanged: {
        takeFocus();
        stirred();
    }

    Timer {
        id: surprise

        interval: 1200
    }

    Connections {
        target: panel.model

        function onAsked(): void {
            field.clear();
            panel.takeFocus();
            panel.stirred();
        }

        function onHelped(): void {
            panel.takeFocus();
        }

        function onMissed(nearly: bool): void {
            if (!nearly)
                field.clear();
            if (!panel.asking)
                surprise.restart();
            nudge.shake();
            panel.takeFocus();
        }
    }

    Line {
        visible: panel.asking && panel.typed
        spacing: Theme.dp(6)

        TextField {
            id: field

            placeholderText: panel.model.prompt
            accent: Theme.own(Theme.sky)
            inputMethodHints: Qt.ImhNoPredictiveText
            transform: Nudge { id: nudge }
            onAccepted: panel.model.guess(text)
        }

        Button {
            text: qsTr("Guess")
            Layout.fillWidth: Theme.cramped
            color: Theme.own(Theme.sky)
            Layout.preferredHeight: field.height
            onClicked: panel.model.guess(field.text)
        }

        Button {
            visible: panel.brief
            text: qsTr("Hint")
            symbol: "lightbulb"
            iconOnly: true
            enabled: panel.model.canHint
            Layout.preferredHeight: field.height
            onClicked: panel.model.hint()
        }
    }

    GridLayout {
        visible: panel.asking && !panel.typed
        columns: (Theme.cramped ? 1 : 2) * (panel.pictured && !panel.tall ? 2 : 1)
        columnSpacing: panel.spacing
        rowSpacing: panel.spacing

        Repeat {
            id: names

            model: panel.pictured ? 0 : panel.model.choices.length

            Button {
                id: name

                required property int index

                text: panel.model.choices[index] ?? ""
                color: enabled ? Theme.own(Theme.sky) : Theme.raised
                enabled: !Array.from(panel.model.wrongGuesses).includes(text)
                symbol: enabled ? "" : "x"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: panel.model.guess(text)

                FocusRing { visible: Voice.saying !== "" && Voice.saying === panel.model.choices[name.index] }
            }
        }

        Repeat {
            id: portraits

            model: panel.model.choicePictures.length

            PortraitChoice {
                required property int index

                text: panel.model.choices[index] ?? ""
                picture: panel.model.choicePictures[index] ?? ""
                enabled: panel.openChoices.includes(text)
                onClicked: panel.model.guess(text)
            }
        }
    }

    Line {
        visible: panel.asking && !panel.brief
        spacing: panel.spacing

        Button {
            text: panel.model.duel ? qsTr("Hint (+10 s)") : qsTr("Hint")
            symbol: "lightbulb"
            wraps: panel.model.duel
            Layout.minimumWidth: panel.model.duel ? Theme.target : implicitWidth
            enabled: panel.model.canHint
            Layout.fillWidth: true
            onClicked: panel.model.hint()
        }

        Button {
            visible: !panel.model.duel
            text: qsTr("Clue (1 pass)")
            enabled: panel.model.canTakeClue
            Layout.fillWidth: true
            onClicked: panel.model.takeClue()
        }

        Button {
            text: panel.model.canPass ? qsTr("Pass (%1)").arg(panel.model.passes) : qsTr("Give up")
            Layout.fillWidth: true
            onClicked: panel.model.canPass ? panel.model.pass() : panel.model.giveUp()
        }
    }

    Line {
        visible: !panel.asking
        spacing: panel.spacing
        enabled: !panel.model.session.over

        Button {
            visible: panel.model.won && panel.model.right < panel.model.target
            text: qsTr("Finish")
            large: true
            onClicked: panel.model.finish()
        }

        LookCloserButton {
            visible: finds.exhibition
            finds: panel.finds
            iconOnly: Theme.compact && !Theme.cramped
            large: true
        }

        Button {
            id: next

            text: qsTr("Next")
            symbol: "caret-right"
            color: Theme.own(Theme.sky)
            large: true
            Layout.fillWidth: true
            onClicked: {
                if (!panel.busy)
                    panel.model.next();
            }
        }
    }
}
