// A place on the map, and what happens there.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Form {
    id: form

    LineEntry { place: form.place + ".title"; label: qsTr("Title") }
    SceneForm { place: form.place }
    PartList { place: form.place + ".scenes"; label: qsTr("Further scenes, which choices can lead to"); addText: qsTr("Add a scene") }
    PickEntry { place: form.place + ".prerequisites"; from: "quests"; except: form.place; label: qsTr("Comes after") }
    ConditionForm { place: form.place + ".needs"; title: qsTr("Not open to everyone") }
    MediaEntry { place: form.place + ".ambience"; name: qsTr("Background sound"); isSound: true }
    MediaEntry { place: form.place + ".actionSound"; name: qsTr("Sound of choosing"); isSound: true }
}
