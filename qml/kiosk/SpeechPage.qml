// Staff set the volume, and the languages that visitors can choose.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Page {
    id: page

    readonly property var languages: Array.from(KioskSettings.languages)

    title: qsTr("Sound and languages")

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.column

        VolumeRow {
            volume: KioskSettings.volumePercent / 100
            onMoved: volume => KioskSettings.change({ volumePercent: Math.round(volume * 100) })
        }

        Caption { text: qsTr("Languages") }

        Repeat {
            model: Language.codes

            Toggle {
                required property string modelData

                text: Language.nameOf(modelData)
                on: page.languages.includes(modelData)
                enabled: !on || page.languages.length > 1
                onSwitched: on => KioskSettings.change({ languages: on ? page.languages.concat([modelData])
                                                                       : page.languages.filter(code => code !== modelData) })
            }
        }

        Caption { text: qsTr("Each visit starts in") }

        Choice {
            options: Array.from(Language.codes).filter(code => page.languages.includes(code)).map(code => ({ value: code, text: Language.nameOf(code) }))
            value: page.languages[0]
            accent: Theme.accent
            onChosen: first => KioskSettings.change({ languages: [first].concat(page.languages.filter(code => code !== first)) })
        }
    }
}
