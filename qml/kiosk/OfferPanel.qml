// One game's switch, with those of its modes and packs.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Panel {
    id: panel

    required property GameInfo game
    readonly property bool wanted: isOffered("game:" + game.gameId)
    readonly property bool hasIdleMode: Array.from(Offer.idleModes).some(mode => mode.startsWith(game.gameId + "/"))

    function isOffered(item: string): bool {
        return !Array.from(Offer.withheld).includes(item);
    }

    color: wanted ? game.color : Theme.raised

    PackList {
        id: list

        game: panel.game.gameId
    }

    Line {
        spacing: Theme.dp(8)

        Toggle {
            text: panel.game.title
            detail: on && !Array.from(Offer.games).includes(panel.game.gameId)
                    ? qsTr("Hidden until one of its modes and packs is on")
                    : on && panel.hasIdleMode ? qsTr("Levels and Daily are hidden unless Animals, Food, Travel and Playtime are all on") : ""
            on: panel.wanted
            onSwitched: on => Offer.setOffered("game:" + panel.game.gameId, on)
        }

        Button {
            text: qsTr("Only this")
            color: Theme.paper
            Accessible.name: qsTr("Only %1").arg(panel.game.title)
            onClicked: Offer.offerOnly(panel.game.gameId)
        }
    }

    Flow {
        visible: panel.wanted
        spacing: Theme.dp(8)
        Layout.fillWidth: true

        Repeat {
            model: panel.game.modes.length > 1 ? panel.game.modes : []

            Part {
                required property string modelData

                text: panel.game.modeNames[modelData]
                item: "mode:" + panel.game.gameId + "/" + modelData
            }
        }
    }

    Flow {
        visible: panel.wanted && list.packs.count > 0
        spacing: Theme.dp(8)
        Layout.fillWidth: true

        Repeat {
            model: list.packs

            Part {
                required property string packId
                required property string title

                text: title
                item: "pack:" + packId
            }
        }
    }

    component Part: Button {
        required property string item
        readonly property bool on: panel.isOffered(item)

        width: Math.min(implicitWidth, panel.width - 2 * panel.padding)
        symbol: on ? "check" : "x"
        color: on ? Theme.paper : Theme.raised
        Accessible.role: Accessible.CheckBox
        Accessible.checked: on
        onClicked: Offer.setOffered(item, !on)
    }
}
