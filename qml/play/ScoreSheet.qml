// The end of a match: how it went, the top ten, and where to go next.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    required property GameInfo game
    required property Verdict verdict
    required property Finds finds
    readonly property Session session: verdict.session

    // Its place on the board is marked.
    property string scoreId
    // A draft is being tried, so nothing of it is kept.
    property bool trial: false
    property string headline
    property string detail
    property var afterword: []
    // Each is {value, caption}, and may be a new best.
    property var figures: []
    property string againText: qsTr("Play again")
    // What changes for that.
    property var againOptions: ({})
    property bool hasTopTen: game.hasBoards
    // Its `feature` is worth a column, even with no top ten.
    property bool illustrated: false
    // The text of a button that leads on, such as to the next level. Empty for none.
    property string onwardText
    // Items to show in place of the stars, above the figures, and above and below the top ten.
    property alias picture: banner.picture
    property alias notes: notesSlot.data
    property alias feature: places.feature
    property alias story: places.story

    readonly property bool wide: Theme.landscape && (company || hasTopTen || illustrated)
    // With others, the room's standings take the place of the top ten.
    readonly property bool company: session.inRoom && !CurrentRoom.solo

    signal onward
    signal nameWanted
    signal chatWanted
    signal homeWanted

    maximumWidth: Theme.room(!wide ? (notesSlot.visible ? 700 : 520) : places.hasStory ? 1000 : 800)
    script: open ? Array.of(headline).concat(afterword, detail, parting.words, earned.news) : []
    unasked: true
    buttonColumns: wide ? 2 : 1
    onDismissed: Nav.back()
    onOpenChanged: {
        (onwardText ? onwardButton : againButton).focus = true;
        if (open)
            Announcer.say(Array.of(headline, verdict.reason, figures.map(figure => figure.caption + ": " + figure.value).join(", ")).filter(part => part).join(" "));
    }

    GridLayout {
        columns: sheet.wide ? 2 : 1
        columnSpacing: sheet.padding
        rowSpacing: Theme.gap

        ColumnLayout {
            spacing: Theme.dp(Theme.low ? 6 : Theme.narrow ? 10 : 12)
            Layout.preferredWidth: 6
            Layout.alignment: Qt.AlignTop

            ScoreBanner {
                id: banner

                verdict: sheet.verdict
                headline: sheet.headline
                shown: sheet.open
                podium: sheet.company && CurrentRoom.bigScreen && sheet.verdict.podium.count > 0
            }

            Heading {
                visible: text !== ""
                text: sheet.verdict.reason
                color: Theme.ink
                font.pixelSize: Theme.bodyText
                horizontalAlignment: Text.AlignHCenter
            }

            ColumnLayout {
                id: notesSlot

                visible: children.length > 0
            }

            GridLayout {
                columns: 4
                columnSpacing: Theme.dp(8)
                rowSpacing: Theme.dp(8)

                Repeat {
                    model: sheet.open ? sheet.figures : []

                    Stat {
                        required property var modelData

                        light: true
                        value: modelData.value
                        caption: modelData.caption
                        highlighted: modelData.best ?? false
                    }
                }
            }

            Prose {
                visible: text !== ""
                text: sheet.detail
                font.pixelSize: Theme.sp(Theme.compact ? 14 : 16)
                horizontalAlignment: Text.AlignHCenter
            }

            Heading {
                visible: sheet.game.ranking === "score" && !Kiosk.active && (sheet.session.bestTime || sheet.session.bestScore)
                text: !sheet.session.bestTime ? qsTr("New best score!")
                                              : sheet.session.bestScore ? qsTr("New best time and score!") : qsTr("New best time!")
                color: Theme.teal
                horizontalAlignment: Text.AlignHCenter
            }

            NewBadges {
                id: earned

                matchId: sheet.open && !Kiosk.active && !sheet.trial ? sheet.session.matchId : ""
            }

            BotLine {
                id: parting

                kind: Array.from(sheet.session.bots).find(bot => bot) ?? ""
                words: kind && !sheet.verdict.reason ? Bots.partingOf(kind) : ""
                color: Theme.paperShade
            }

            Heading {
                visible: sheet.company && text !== ""
                text: Array.of(CurrentRoom.warning || (CurrentRoom.freeSeats > 0 && !CurrentRoom.canStart ? qsTr("Someone has left, so a rematch needs another player.") : ""),
                               CurrentRoom.othersReady.length > 0 && !CurrentRoom.ready ? qsTr("Ready for more: %1").arg(Array.from(CurrentRoom.othersReady).join(", ")) : "")
                           .filter(part => part).join("\n")
                color: Theme.teal
                font.pixelSize: Theme.bodyText
                horizontalAlignment: Text.AlignHCenter
            }

            SheetButton {
                visible: sheet.company && CurrentRoom.nextInLine !== ""
                text: qsTr("Let %1 play").arg(CurrentRoom.nextInLine)
                symbol: "arrows-left-right"
                onClicked: {
                    CurrentRoom.stand();
                    CurrentRoom.sit();
                }
            }

            SheetButton {
                visible: sheet.finds.all.count > 0
                text: qsTr("Look at them again")
                symbol: "images"
                onClicked: Nav.open("exhibits/CollectionPage", { title: sheet.game.title, from: sheet.finds })
            }

            SheetButton {
                visible: sheet.session.hasUnnamed && !sheet.trial
                text: qsTr("Save under my name")
                symbol: "user-plus"
                onClicked: sheet.nameWanted()
            }
        }

        ScorePlaces {
            id: places

            visible: sheet.company || sheet.hasTopTen || sheet.wide
            hasTopTen: sheet.hasTopTen
            game: sheet.game
            session: sheet.session
            company: sheet.company
            wide: sheet.wide
            scoreId: sheet.scoreId
            Layout.bottomMargin: Theme.low ? 0 : Theme.dp(8)
            Layout.preferredWidth: 5
            Layout.alignment: Qt.AlignTop
        }
    }

    buttons: [
        Line {
            spacing: Theme.dp(8)

            SheetButton {
                id: againButton

                visible: !sheet.company || CurrentRoom.seated
                enabled: !sheet.company || !CurrentRoom.ready
                text: !sheet.company ? sheet.againText : CurrentRoom.ready ? qsTr("Waiting for the others…") : qsTr("Rematch")
                symbol: enabled && !(Theme.narrow && sheet.onwardText) ? "arrow-counter-clockwise" : ""
                color: sheet.onwardText ? Theme.paperShade : sheet.game.color
                onClicked: sheet.session.playAgain(sheet.againOptions)
            }

            SheetButton {
                id: onwardButton

                visible: text !== ""
                text: sheet.onwardText
                symbol: "play-fill"
                color: sheet.game.color
                onClicked: sheet.onward()
            }
        },
        Line {
            visible: sheet.company
            spacing: Theme.dp(8)

            SheetButton {
                text: CurrentRoom.unread > 0 ? qsTr("Chat (%1)").arg(CurrentRoom.unread) : qsTr("Chat")
                onClicked: sheet.chatWanted()
            }

            SheetButton {
                text: qsTr("Back to the room")
                onClicked: Nav.back()
            }
        },
        Line {
            visible: !sheet.company
            spacing: Theme.dp(8)

            SheetButton {
                visible: sheet.hasTopTen && !sheet.trial
                text: qsTr("Leaderboard")
                symbol: "trophy"
                iconOnly: !Theme.cramped
                onClicked: Nav.open("pages/LeaderboardPage", { game: sheet.game, board: sheet.session.board, online: sheet.session.inRoom })
            }

            SheetButton {
                visible: !Kiosk.active && !sheet.trial
                text: qsTr("Stats")
                symbol: "chart-bar"
                iconOnly: !Theme.cramped
                onClicked: Nav.open("pages/StatsPage", { game: sheet.game, online: sheet.session.inRoom })
            }

            SheetButton {
                text: sheet.trial ? qsTr("Back to the editor") : qsTr("Home")
                symbol: sheet.trial ? "" : "house"
                onClicked: sheet.homeWanted()
            }
        }
    ]
}
