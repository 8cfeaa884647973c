// A bar of plays for each day, hour or game, filled as far as they were completed.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Well {
    id: chart

    // Each is {caption, plays, completions, minutes}.
    required property var bars
    readonly property int most: Math.max(1, ...bars.map(bar => bar.plays))
    readonly property real pitch: Math.min(Theme.dp(170), (width - Theme.dp(32)) / Math.max(1, bars.length))
    // Where captions would run together, only every so many is shown.
    readonly property int stride: bars.length > 7 ? Math.ceil(Theme.dp(64) / Math.max(1, pitch)) : 1

    implicitHeight: Theme.dp(Theme.compact ? 200 : 310)
    Layout.fillWidth: true

    Row {
        anchors.centerIn: parent

        Repeat {
            model: chart.bars

            Item {
                id: bar

                required property int index
                required property var modelData

                width: chart.pitch
                height: chart.height - Theme.dp(20)
                Accessible.role: Accessible.StaticText
                Accessible.name: Format.fill(qsTr("%1. Plays: %2. Played to the end: %3. Minutes: %4."),
                                             [modelData.caption, modelData.plays, modelData.completions, modelData.minutes])

                Label {
                    anchors.bottom: column.top
                    width: parent.width
                    visible: bar.modelData.plays > 0 && implicitWidth < width
                    text: bar.modelData.plays
                    font.pixelSize: Theme.smallText
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Rectangle {
                    id: column

                    anchors.horizontalCenter: parent.horizontalCenter
                    y: parent.height - Theme.dp(40) - height
                    width: Math.min(parent.width * 0.72, Theme.dp(72))
                    height: Math.max(Theme.dp(2), (parent.height - Theme.dp(64)) * bar.modelData.plays / chart.most)
                    radius: Theme.dp(5)
                    color: Theme.raised
                    border.color: bar.modelData.plays > 0 ? Theme.accent : Theme.raised
                    border.width: Theme.dp(2)

                    Rectangle {
                        anchors.bottom: parent.bottom
                        width: parent.width
                        height: parent.height * bar.modelData.completions / Math.max(1, bar.modelData.plays)
                        radius: parent.radius
                        color: Theme.accent
                    }
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: parent.height - height
                    width: parent.width * chart.stride
                    height: Theme.dp(38)
                    visible: bar.index % chart.stride === 0
                    text: bar.modelData.caption
                    color: Theme.mist
                    font.pixelSize: Theme.smallText
                    fontSizeMode: Text.Fit
                    wrapMode: Text.WordWrap
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    }
}
