// Staff choose the games, modes and packs that visitors get.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Page {
    title: qsTr("Games")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(860)

        Repeat {
            model: Games.all.length

            OfferPanel {
                required property int index

                game: Games.all[index]
            }
        }

        Toggle {
            text: qsTr("Parties")
            detail: qsTr("Visitors may open a room for others on this network, with chat")
            on: KioskSettings.parties
            onSwitched: on => KioskSettings.change({ parties: on })
        }
    }
}
