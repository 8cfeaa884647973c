// Staff set how long the kiosk waits for a visitor, and when it is open.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property var waits: [15, 30, 45, 60, 90, 120, 180, 300, 600, 1800]

    function changeDay(day: int, changes: var): void {
        KioskSettings.change({ hours: Array.from(KioskSettings.hours).map((hours, at) => at === day ? Object.assign({}, hours, changes) : hours) });
    }

    title: qsTr("Times")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(680)
        spacing: Theme.dp(8)

        Caption { text: qsTr("Ask “Still there?” after") }

        Wait {
            seconds: KioskSettings.idleSeconds
            text: qsTr("%1 in a game").arg(Format.clock(seconds))
            previousName: qsTr("Sooner in a game")
            nextName: qsTr("Later in a game")
            onStepped: index => KioskSettings.change({ idleSeconds: page.waits[index] })
        }

        Wait {
            seconds: KioskSettings.readingSeconds
            text: qsTr("%1 while someone is reading").arg(Format.clock(seconds))
            previousName: qsTr("Sooner while reading")
            nextName: qsTr("Later while reading")
            onStepped: index => KioskSettings.change({ readingSeconds: page.waits[index] })
        }

        Toggle {
            text: qsTr("Opening hours")
            detail: qsTr("Outside them the screen is dark and silent")
            on: KioskSettings.hours.length > 0
            Layout.topMargin: Theme.gap
            onSwitched: on => KioskSettings.change({ hours: Array(on ? 7 : 0).fill({ open: true, opens: 540, closes: 1020 }) })
        }

        Repeat {
            model: KioskSettings.hours.length

            GridLayout {
                id: day

                required property int index
                readonly property var hours: KioskSettings.hours[index] ?? { open: false, opens: 0, closes: 0 }
                readonly property string name: Format.locale.standaloneDayName((index + 1) % 7)

                columns: Theme.narrow ? 2 : 3
                columnSpacing: Theme.dp(6)

                Toggle {
                    text: day.name
                    on: day.hours.open
                    Layout.columnSpan: Theme.narrow ? 2 : 1
                    Layout.preferredWidth: Theme.dp(200)
                    onSwitched: on => page.changeDay(day.index, { open: on })
                }

                TimeOfDay {
                    enabled: day.hours.open
                    minutes: day.hours.opens
                    previousName: qsTr("Open earlier on %1").arg(day.name)
                    nextName: qsTr("Open later on %1").arg(day.name)
                    onStepped: index => page.changeDay(day.index, { opens: index * 30 })
                }

                TimeOfDay {
                    enabled: day.hours.open
                    minutes: day.hours.closes
                    previousName: qsTr("Close earlier on %1").arg(day.name)
                    nextName: qsTr("Close later on %1").arg(day.name)
                    // It goes round past midnight, either way.
                    index: 1
                    count: 3
                    onStepped: index => page.changeDay(day.index, { closes: (minutes + 1410 + index * 30) % 1440 })
                }
            }
        }
    }

    component Wait: Stepper {
        required property int seconds

        index: Math.min(count - 1, page.waits.filter(wait => wait < seconds).length)
        count: page.waits.length
    }

    component TimeOfDay: Stepper {
        required property int minutes

        index: Math.floor(minutes / 30)
        count: 48
        text: enabled ? new Date(2000, 0, 1, 0, minutes).toLocaleTimeString(Format.locale, Locale.ShortFormat) : "–"
    }
}
