// The badges that a match has earned, if any. It leads to what they unlock.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Item {
    id: holder

    // Empty to show none.
    property string matchId
    readonly property int count: matchId && badges.shownMatch === matchId ? badges.earned.length : 0
    readonly property string news: count > 0 ? qsTr("New badge(s): %1", "", count).arg(Array.from(badges.earned).join(", ")) : ""

    visible: matchId !== ""
    Layout.preferredHeight: count > 0 ? button.height : 0
    Layout.fillWidth: true

    Badges {
        id: badges

        matchId: holder.matchId
    }

    // Said at once, it would take the place of the result for a screen reader.
    Timer {
        running: holder.news !== ""
        interval: 1500
        onTriggered: Announcer.say(holder.news)
    }

    Pressable {
        id: button

        visible: holder.count > 0
        text: holder.news
        padding: Theme.dp(8)
        bottomPadding: padding + Theme.edge
        width: holder.width
        onClicked: Nav.open("album/AlbumPage", { part: "badges" })

        background: Slab {
            color: Theme.gold
            sunk: button.down
        }

        contentItem: RowLayout {
            spacing: Theme.dp(10)

            Row {
                visible: !Theme.cramped
                spacing: -Theme.dp(16)

                Repeat {
                    model: holder.count > 0 ? badges.all : null

                    Medal {
                        required property int index
                        required emoji
                        required colour

                        visible: index < 3
                        size: Theme.dp(Theme.compact ? 44 : 56)

                        NumberAnimation on scale { from: 0; to: 1; duration: Theme.ms(700); easing.type: Easing.OutBack; easing.overshoot: 3 }
                    }
                }
            }

            Prose {
                text: holder.news
                heavy: true
                font.pixelSize: Theme.sp(Theme.compact ? 14 : 16)
                Accessible.ignored: true
            }
        }
    }
}
