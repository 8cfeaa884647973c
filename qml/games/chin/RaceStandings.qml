// Between the rounds of a race: whose chin it was, and who leads.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Scroller {
    id: standings

    required property ChinModel chin
    required property RaceModel race

    spacing: Theme.dp(4)

    Paragraph {
        visible: standings.race.inRound
        text: standings.race.ownGain > 0 ? qsTr("Right! +%1").arg(standings.race.ownGain)
            : standings.race.ownAnswer ? qsTr("Not this time. It was:") : qsTr("Time’s up! It was:")
        heavy: true
        color: standings.race.ownGain > 0 ? Theme.leaf : Theme.peach
        announced: true
    }

    Heading {
        text: standings.chin.name
        announced: true
        font.pixelSize: Theme.titleText
    }

    Paragraph {
        text: Array.of(standings.chin.about, standings.chin.credit).filter(part => part).join(" · ")
        color: Theme.mist
        font.pixelSize: Theme.smallText
        Layout.bottomMargin: Theme.dp(4)
    }

    Repeat {
        model: standings.race.racers

        RankLine {
            required property int index
            required property int gained
            required property string answer

            visible: index < 7 || own
            note: gained > 0 ? "+" + gained : answer
            noteColor: gained > 0 ? Theme.leaf : Theme.peach
        }
    }
}
