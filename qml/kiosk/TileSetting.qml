// One of a tile's options: a switch, or a list to step through.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: row

    required property int index
    required property GameInfo game
    readonly property var setting: TileEditor.settings[index] ?? ({ name: "", labels: [], index: 0 })
    readonly property string name: game.settingNames[setting.name] ?? setting.name
    readonly property string label: setting.labels[setting.index] ?? ""
    readonly property bool isSwitch: setting.labels[1] === "on"

    Toggle {
        visible: row.isSwitch
        text: row.name
        on: row.setting.index === 1
        onSwitched: on => TileEditor.choose(row.index, on ? 1 : 0)
    }

    Stepper {
        visible: !row.isSwitch
        index: row.setting.index
        count: row.setting.labels.length
        text: row.name + ": " + (row.game.settingNames[row.setting.name + "." + row.label] ?? row.label)
        previousName: qsTr("Previous choice for %1").arg(row.name)
        nextName: qsTr("Next choice for %1").arg(row.name)
        onStepped: index => TileEditor.choose(row.index, index)
    }
}
