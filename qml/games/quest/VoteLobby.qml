// Choose the story that a room votes its way through, and the adventurer's class.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property string wantedClass
    readonly property string heroClass: Array.from(classes.ids).includes(wantedClass) ? wantedClass : classes.ids[0] ?? ""

    game: Games.forMode("quest", "vote")
    ready: classes.loaded && classes.shownPack === stories.chosen
    choices: ({ pack: stories.chosen, options: { vote: true, "class": heroClass, paced: RoomRules.paced } })

    HeroClasses {
        id: classes

        pack: stories.chosen
    }

    basics: [
        PackPicker {
            id: stories

            game: page.game
            online: page.online
            accent: Theme.own(Theme.leaf)
            scenic: true
        },
        ColumnLayout {
            spacing: Theme.dp(6)

            Repeat {
                model: classes.classes

                ClassButton {
                    current: classId === page.heroClass
                    onClicked: page.wantedClass = classId
                }
            }
        }
    ]

    options: PaceToggle {}
}
