// How much each player got right, game after game, in the games with one label.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Page {
    id: page

    required property string label
    // The latest games, as many as there is room for.
    readonly property int shown: Math.min(progress.dates.length, Theme.cramped ? 2 : Theme.narrow ? 4 : Theme.compact ? 6 : 10)
    readonly property int first: progress.dates.length - shown
    readonly property int cell: Theme.room(Theme.compact ? 50 : 64)

    title: qsTr("Progress of %1").arg(label)

    GroupProgress {
        id: progress

        label: page.label
    }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(640) + page.shown * page.cell
        spacing: Theme.dp(4)

        Paragraph {
            text: progress.loaded && page.shown === 0 ? qsTr("Progress is counted from quizzes and races. None has this label yet.")
                                                      : qsTr("How much each player got right. The same name counts as the same player.")
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }

        Problem { text: progress.problem }

        RowLayout {
            spacing: Theme.dp(3)
            Layout.alignment: Qt.AlignRight
            Layout.rightMargin: Theme.dp(6)

            Repeat {
                model: page.shown

                Label {
                    required property int index

                    text: progress.dates[page.first + index]?.toLocaleDateString(Format.locale, qsTr("d MMM")) ?? ""
                    color: Theme.mist
                    font.pixelSize: Theme.smallText
                    horizontalAlignment: Text.AlignHCenter
                    Layout.preferredWidth: page.cell
                }
            }
        }

        Repeat {
            model: progress.players

            Well {
                id: player

                required property string name
                required property var shares
                required property int knew
                required property int asked
                required property var toLearn
                readonly property int listed: Theme.compact ? 4 : 12

                implicitHeight: row.implicitHeight + Theme.dp(12)
                radius: Theme.dp(12)
                Layout.fillWidth: true

                RowLayout {
                    id: row

                    x: Theme.dp(12)
                    y: Theme.dp(6)
                    width: parent.width - x - Theme.dp(6)
                    spacing: Theme.dp(3)

                    ColumnLayout {
                        spacing: 0

                        Paragraph {
                            text: player.name
                            heavy: true
                        }

                        Paragraph {
                            text: qsTr("%1 of %2 right").arg(player.knew).arg(player.asked)
                            color: Theme.mist
                            font.pixelSize: Theme.smallText
                        }

                        Paragraph {
                            visible: player.toLearn.length > 0
                            text: qsTr("Needs help with: %1").arg(Array.from(player.toLearn).slice(0, player.listed).join(" · ")
                                                                  + (player.toLearn.length > player.listed ? " · …" : ""))
                            color: Theme.bright
                            font.pixelSize: Theme.sp(Theme.compact ? 13 : 15)
                        }
                    }

                    Repeat {
                        model: page.shown

                        Rectangle {
                            id: game

                            required property int index
                            readonly property int share: player.shares[page.first + index] ?? -1

                            implicitWidth: page.cell
                            implicitHeight: Theme.room(36)
                            radius: Theme.dp(8)
                            color: share < 0 ? Theme.raised : share < 50 ? Theme.peach : share < 80 ? Theme.gold : Theme.leaf

                            Label {
                                anchors.fill: parent
                                text: game.share < 0 ? "–" : qsTr("%1%").arg(game.share)
                                heavy: true
                                color: Theme.over(game.color)
                                horizontalAlignment: Text.AlignHCenter
                            }
                        }
                    }
                }
            }
        }
    }
}
