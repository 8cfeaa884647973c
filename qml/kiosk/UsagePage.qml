// How much the kiosk is played, for its staff.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    property string grouping: "day"
    readonly property var total: report.total
    readonly property var games: Array.of("").concat(Array.from(Games.all).map(game => game.gameId))

    function captionOf(key: var): string {
        if (grouping === "day")
            return new Date(key + "T12:00").toLocaleDateString(Format.locale, report.days > 7 ? qsTr("d MMM") : "ddd");
        return grouping === "game" ? Games.find(key)?.title ?? "" : String(key);
    }

    title: qsTr("Usage")

    actions: Button {
        text: qsTr("Save as CSV")
        symbol: "export"
        iconOnly: Theme.narrow
        color: Theme.accent
        onClicked: Nav.open("studio/FilePage", { title: text, wanted: "none", use: paths => KioskFiles.exportUsage(paths[0]) })
    }

    UsageReport { id: report }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(960)

        GridLayout {
            columns: Theme.landscape && !Theme.compact ? 3 : 1
            columnSpacing: Theme.gap
            rowSpacing: Theme.dp(8)

            Choice {
                options: [{ value: 1, text: qsTr("Today") }, { value: 7, text: qsTr("7 days") }, { value: 30, text: qsTr("30 days") }]
                value: report.days
                accent: Theme.accent
                onChosen: days => report.days = days
            }

            Choice {
                options: [{ value: "day", text: qsTr("By day") }, { value: "hour", text: qsTr("By hour") }, { value: "game", text: qsTr("By game") }]
                value: page.grouping
                accent: Theme.accent
                onChosen: grouping => page.grouping = grouping
            }

            Stepper {
                index: page.games.indexOf(report.game)
                count: page.games.length
                text: report.game ? Games.find(report.game).title : qsTr("All games")
                previousName: qsTr("Previous game")
                nextName: qsTr("Next game")
                implicitWidth: 0
                onStepped: index => report.game = page.games[index]
            }
        }

        Line {
            columns: Theme.cramped ? 1 : Theme.narrow ? 2 : 4
            spacing: Theme.gap

            Stat { value: Format.number(page.total.visits ?? 0); caption: qsTr("visit(s)", "", page.total.visits ?? 0) }
            Stat { value: Format.number(page.total.plays ?? 0); caption: qsTr("play(s)", "", page.total.plays ?? 0) }
            Stat { value: Format.number(page.total.completions ?? 0); caption: qsTr("played to the end", "", page.total.completions ?? 0) }
            Stat { value: Format.number(page.total.minutes ?? 0); caption: qsTr("minute(s)", "", page.total.minutes ?? 0) }
        }

        UsageChart {
            bars: Array.from(({ day: report.byDay, hour: report.byHour, game: report.byGame })[page.grouping])
                .map(bar => Object.assign({ caption: page.captionOf(bar.key) }, bar))
        }

        Paragraph {
            text: qsTr("The solid part of a bar was played to the end. Nothing here says who played.")
            color: Theme.mist
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
        }

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            UsageList {
                title: qsTr("Visits by language")
                lines: Array.from(report.byLanguage).map(one => ({ name: Language.nameOf(one.key), figure: Format.number(one.visits) }))
            }

            UsageList {
                title: qsTr("Plays by pack")
                lines: Array.from(report.byPack).map(one => ({ name: App.packTitles[one.key] ?? one.key, figure: Format.number(one.plays) }))
            }

            UsageList {
                title: qsTr("Most opened")
                lines: Array.from(report.mostOpened).map(one => ({ name: one.object, figure: Format.number(one.opened) }))
            }

            UsageList {
                title: qsTr("Most missed")
                lines: Array.from(report.mostMissed).map(one => ({ name: one.object, figure: Format.number(one.missed) }))
            }
        }

        Button {
            text: qsTr("Save the objects and questions as CSV")
            symbol: "export"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: qsTr("Save as CSV"), wanted: "none", use: paths => KioskFiles.exportObjectUsage(paths[0]) })
        }
    }
}
