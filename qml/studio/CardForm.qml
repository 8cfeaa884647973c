// A pair of cards.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Form {
    id: form

    LineEntry { place: form.place + ".name"; label: qsTr("Name") }
    MediaEntry { place: form.place + ".image"; name: qsTr("Picture") }

    SwitchEntry {
        id: match

        place: form.place + ".match"
        text: qsTr("Pair it with something else")
        detail: qsTr("A word, or another picture")
        blank: ({ name: "" })
    }

    LineEntry { visible: match.field.exists; place: form.place + ".match.name"; label: qsTr("The other card’s word or name") }
    MediaEntry { visible: match.field.exists; place: form.place + ".match.image"; name: qsTr("The other card’s picture") }
    TextEntry { place: form.place + ".fact"; label: qsTr("A fact or a label, shown when the pair is found") }
    LineEntry { place: form.place + ".credit"; label: qsTr("Credit") }
    MediaEntry { place: form.place + ".sound"; name: qsTr("Sound when found"); isSound: true }
    MediaEntry { place: form.place + ".voice"; name: qsTr("Sound when turned over"); isSound: true }
    MediaEntry { visible: match.field.exists; place: form.place + ".match.voice"; name: qsTr("The other card’s sound"); isSound: true }
}
