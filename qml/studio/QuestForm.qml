// A place on the map, and what happens there.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    Field { id: scenes; place: form.place + ".scenes" }

    LineEntry { visible: Draft.beginsOnMap; place: form.place + ".title"; label: qsTr("Title") }
    SceneForm { place: form.place }

    SceneMap {
        visible: Draft.beginsOnMap && scenes.parts.count > 0
        quest: visible ? form.place : ""
        Layout.fillWidth: true
    }

    PickEntry { place: form.place + ".prerequisites"; from: "quests"; except: form.place; label: qsTr("Comes after") }
    ConditionForm { visible: Draft.beginsOnMap; place: form.place + ".needs"; title: qsTr("Locked for some players") }
    MediaEntry { place: form.place + ".ambience"; name: qsTr("Background sound"); isSound: true }
    MediaEntry { place: form.place + ".actionSound"; name: qsTr("Sound when a choice is made"); isSound: true }
}
