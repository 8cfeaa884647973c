// The Quiz's options, which are remembered.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: form

    required property string mode
    required property string packKind
    required property int packSize
    property int wantedRounds: Preferences.recallOwn("quiz/rounds", 0)
    // 0 for no clock.
    property int seconds: Preferences.recallOwn("quiz/seconds", 20)
    property bool speed: Preferences.recallOwn("quiz/speed", true)
    property string order: Preferences.recallOwn("quiz/order", "usual")
    property string ask: Preferences.recallOwn("quiz/ask", "forward")
    property bool typed: Preferences.recallOwn("quiz/typed", false)
    property bool forgiving: Preferences.recallOwn("quiz/forgiving", false)
    property bool accents: Preferences.recallOwn("quiz/accents", false)
    readonly property bool written: packKind === "quiz"
    readonly property bool clockless: mode === "practice" || (mode === "solo" && Preferences.untimed)
    required property int rounds
    readonly property var counts: Array.of(5, 10, 15, 20, 25, 30, 40, 50, 75).filter(count => count < packSize).concat([Math.min(packSize, 100)])
    readonly property var chosen: ({ rounds: wantedRounds, seconds: seconds || 20, untimed: clockless || seconds === 0,
                                     speed, order, ask, typed: typed && !written, forgiving, accents })

    spacing: Theme.gap

    onWantedRoundsChanged: Preferences.rememberOwn("quiz/rounds", wantedRounds)
    onSecondsChanged: Preferences.rememberOwn("quiz/seconds", seconds)
    onSpeedChanged: Preferences.rememberOwn("quiz/speed", speed)
    onOrderChanged: Preferences.rememberOwn("quiz/order", order)
    onAskChanged: Preferences.rememberOwn("quiz/ask", ask)
    onTypedChanged: Preferences.rememberOwn("quiz/typed", typed)
    onForgivingChanged: Preferences.rememberOwn("quiz/forgiving", forgiving)
    onAccentsChanged: Preferences.rememberOwn("quiz/accents", accents)

    Caption { visible: !form.written; text: qsTr("What is shown") }

    Choice {
        visible: !form.written
        options: [{ value: "forward", text: qsTr("Picture or first word") }, { value: "backward", text: qsTr("The other side") },
                  { value: "both", text: qsTr("A mix") }]
        value: form.ask
        accent: Theme.own(Theme.rose)
        onChosen: value => form.ask = value
    }

    Toggle {
        visible: !form.written
        text: qsTr("Type the answers")
        on: form.typed
        onSwitched: on => form.typed = on
    }

    Caption { visible: !form.clockless; text: qsTr("Time for each question") }

    Choice {
        visible: !form.clockless
        options: Array.of(10, 20, 40, 90, 0).map(value => ({ value, text: value ? qsTr("%1 s").arg(value) : qsTr("No clock") }))
        value: form.seconds
        accent: Theme.own(Theme.rose)
        onChosen: value => form.seconds = value
    }

    Toggle {
        visible: !form.clockless && form.seconds > 0
        text: qsTr("Points for speed")
        on: form.speed
        onSwitched: on => form.speed = on
    }

    Toggle {
        visible: form.mode !== "practice"
        text: qsTr("Shuffle the questions")
        on: form.order === "usual" ? !form.written || form.rounds < form.packSize : form.order === "shuffled"
        onSwitched: on => form.order = on ? "shuffled" : "written"
    }

    Toggle {
        visible: form.written || form.typed
        text: qsTr("Forgive spelling")
        detail: qsTr("Small mistakes count as right. The score does not go in the top 10.")
        on: form.forgiving
        onSwitched: on => form.forgiving = on
    }

    Toggle {
        visible: form.written || form.typed
        text: qsTr("Accents count")
        detail: qsTr("“ecole” is then wrong for “école”")
        on: form.accents
        onSwitched: on => form.accents = on
    }
}
