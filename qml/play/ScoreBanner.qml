// The top of the score screen: stars, a trophy, a podium or the game's own picture, and the verdict.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Rays {
    id: banner

    required property Verdict verdict
    readonly property Session session: verdict.session
    property string headline
    property bool shown: false
    property bool podium: false
    property alias picture: pictureSlot.data
    readonly property bool plain: !podium && !pictureSlot.visible
    readonly property int padding: Theme.dp(Theme.low ? 4 : Theme.narrow ? 12 : 18)

    implicitHeight: column.implicitHeight + 2 * padding
    shining: shown && (podium || verdict.won)
    Layout.fillWidth: true

    ColumnLayout {
        id: column

        x: banner.padding
        y: banner.padding
        width: banner.width - 2 * x
        spacing: Theme.dp(Theme.low ? 0 : 6)

        Repeat {
            model: banner.podium && banner.shown ? 1 : 0

            Podium {
                verdict: banner.verdict
                size: Theme.dp(Theme.compact ? 56 : 96)
                Layout.alignment: Qt.AlignHCenter
            }
        }

        ColumnLayout {
            id: pictureSlot

            visible: children.length > 0 && !banner.podium
            Layout.alignment: Qt.AlignHCenter
        }

        Stars {
            visible: count > 0 && banner.plain
            count: banner.session.stars
            size: Theme.dp(Theme.low ? 36 : Theme.narrow ? 64 : 84)
            earned: Theme.light ? Theme.amber : Theme.gold
            unearned: Theme.well
            arriving: banner.shown && visible
            Layout.alignment: Qt.AlignHCenter
        }

        Art {
            id: emblem

            visible: banner.session.stars === 0 && banner.plain && !Theme.low && Theme.playful
            name: "emoji/" + (banner.verdict.won && (banner.verdict.decision !== "won" || banner.session.ownSeats.length < 2) ? "trophy"
                              : banner.verdict.decision === "won" ? banner.session.avatars[banner.verdict.winners[0]] ?? "trophy"
                              : banner.verdict.decision === "none" ? "hourglass-done" : "handshake")
            size: Theme.dp(Theme.narrow ? 76 : 96)
            Layout.alignment: Qt.AlignHCenter

            NumberAnimation {
                running: banner.shining
                target: emblem
                property: "scale"
                from: 0
                to: 1
                duration: Theme.ms(700)
                easing.type: Easing.OutBack
                easing.overshoot: 3
                alwaysRunToEnd: true
            }
        }

        Heading {
            text: banner.headline
            font.pixelSize: Theme.sp(Theme.compact ? 24 : 34)
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
