// Memory's levels as a road through eight lands, each with three levels and a twist of its own.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Item {
    id: map

    required property MemoryModes modes
    property int level
    readonly property var landmarks: ["sunflower", "joker", "shamrock", "musical-note", "cyclone", "mountain", "volcano", "castle"]
    readonly property var grounds: ["#b5e3a1", "#d3c2f7", "#8fd9b6", "#ffc2de", "#a5dcee", "#d8d2c4", "#ffb59e", "#ffd98a"]
    // Lands to a row. The road runs through every second row from the right.
    readonly property int across: Theme.cramped ? 1 : 2
    readonly property int rows: landmarks.length / across
    readonly property size land: Qt.size(width / across, height / rows)
    readonly property real smallest: Math.max(Theme.target, Theme.largeText * 1.4 + Theme.dp(20))
    readonly property real stop: Math.max(smallest, Math.min(Theme.dp(72), land.width * 0.26, land.height * 0.5))

    signal chosen(int level)

    function landmarkAt(level: int): string {
        return landmarks[Math.floor((level - 1) / 3)] ?? "";
    }

    // Of a level, counted from 0.
    function centreOf(index: int): point {
        const perRow = 3 * across;
        const row = Math.floor(index / perRow);
        const column = row % 2 === 0 ? index % perRow : perRow - 1 - index % perRow;
        const low = land.height - stop / 2 - land.height * 0.08;
        return Qt.point((column + 0.5) * width / perRow, row * land.height + (index % 3 === 1 ? low : land.height * 0.46));
    }

    implicitHeight: rows * smallest * 1.85

    Repeat {
        model: map.landmarks.length

        Rectangle {
            id: ground

            required property int index
            readonly property point middle: map.centreOf(3 * Math.max(0, index) + 1)

            x: middle.x - width / 2
            y: Math.floor(index / map.across) * map.land.height + Theme.dp(2)
            width: map.land.width - Theme.dp(4)
            height: map.land.height - Theme.dp(4)
            radius: Theme.dp(Theme.compact ? 16 : 26)
            color: Theme.playful ? map.grounds[index] ?? Theme.well : Theme.well

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                y: size * 0.1
                name: Theme.playful && ground.index >= 0 ? "emoji/" + map.landmarks[ground.index] : ""
                size: Math.round((map.land.height * 0.92 - map.stop) * 0.8)
            }
        }
    }

    Repeat {
        model: Math.max(0, map.modes.levels.count - 1)

        Rectangle {
            required property int index
            readonly property point from: map.centreOf(index)
            readonly property point to: map.centreOf(index + 1)

            x: (from.x + to.x - width) / 2
            y: (from.y + to.y - height) / 2
            width: Math.hypot(to.x - from.x, to.y - from.y)
            height: Math.round(map.stop * 0.22)
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
            antialiasing: true
            color: index + 1 < map.modes.reached ? Theme.own("#a9713a") : Theme.playful ? Theme.paper : Theme.raised
        }
    }

    Repeat {
        model: map.modes.levels

        LevelStop {
            readonly property point centre: map.centreOf(level - 1)

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            width: map.stop
            height: map.stop
            current: level === map.level
            onClicked: map.chosen(level)
        }
    }
}
