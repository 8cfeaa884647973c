// The settings that belong to whoever is playing, apart from the language.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    spacing: Theme.gap

    Toggle {
        visible: Voice.offered || !Kiosk.active
        enabled: Voice.offered
        text: qsTr("Read aloud")
        detail: !Voice.offered ? qsTr("This device has no voice to read with")
              : on && !Voice.on ? qsTr("This device has no voice for this language") : qsTr("Stories, questions, cards and facts")
        on: Voice.offered && Preferences.readAloud
        onSwitched: on => Preferences.readAloud = on
    }

    Toggle {
        text: qsTr("No time limits")
        detail: qsTr("Games that usually have one do not count for the top 10")
        on: Preferences.untimed
        onSwitched: on => Preferences.untimed = on
    }
}
