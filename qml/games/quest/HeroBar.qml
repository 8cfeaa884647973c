// The adventurer's avatar, name and stats. A stat counts to its new value.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: bar

    required property QuestModel model
    property string avatar: model.session.avatars[0] ?? "person-mage"

    implicitWidth: row.implicitWidth + 2 * row.x
    implicitHeight: Theme.room(Theme.compact ? 40 : 52)
    radius: height / 2

    RowLayout {
        id: row

        x: Theme.dp(Theme.compact ? 10 : 16)
        width: bar.width - 2 * x
        height: bar.height
        spacing: Theme.dp(Theme.compact ? 8 : 16)

        Art {
            visible: Theme.playful
            name: "emoji/" + bar.avatar
            size: Theme.dp(Theme.compact ? 26 : 34)
        }

        Label {
            text: bar.model.hero
            heavy: true
            Layout.fillWidth: true
        }

        Repeat {
            model: bar.model.stats

            Item {
                id: stat

                required property string name
                required property string picture
                required property int amount
                property real shown: amount

                implicitWidth: holding.implicitWidth
                implicitHeight: holding.implicitHeight
                scale: counting.running ? 1.2 : 1

                Behavior on shown {
                    NumberAnimation { id: counting; duration: Theme.ms(900); easing.type: Easing.OutQuad }
                }

                Behavior on scale {
                    NumberAnimation { duration: Theme.smooth }
                }

                Holding {
                    id: holding

                    name: stat.name
                    picture: stat.picture
                    figure: Math.round(stat.shown)
                    color: stat.shown < stat.amount ? Theme.good : stat.shown > stat.amount ? Theme.bad : Theme.text
                }
            }
        }
    }
}
