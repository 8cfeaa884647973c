// What a pack says about itself, and what can be done with the draft as a whole.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Form {
    id: form

    property bool discarding: false

    LineEntry { place: "title"; label: qsTr("Title") }
    LineEntry { place: "description"; label: qsTr("Description") }
    LineEntry { place: "credit"; label: qsTr("Made by") }
    MediaEntry { place: "cover"; name: qsTr("Cover") }

    Repeat {
        model: PackKinds.pictures(Draft.kind)

        MediaEntry {
            required property var modelData

            place: modelData.key
            name: modelData.label
        }
    }

    SwitchEntry {
        visible: Draft.kind !== "campaign"
        place: "exhibition"
        text: qsTr("An exhibition")
        detail: qsTr("Each picture opens large, with its whole label")
    }

    LineEntry { visible: Draft.kind === "faces"; place: "gameTitle"; label: qsTr("A title in place of “Whose Chin?”") }
    LineEntry { visible: Draft.kind === "faces"; place: "question"; label: qsTr("For things, a question such as “What is this detail?”") }

    ListRow {
        text: qsTr("Translations")
        detail: Array.from(Draft.languages).map(code => Language.nameOf(code)).join(", ") || qsTr("Type them, or read them from a sheet")
        art: "emoji/globe-with-meridians"
        onClicked: Nav.open("studio/TranslationsPage", {})
    }

    Entry {
        visible: Draft.kind === "deck"
        place: "translations"
        label: qsTr("A second language, to show in the table")

        Choice {
            options: Array.of({ value: "", text: qsTr("None") }).concat(
                Array.from(new Set(Array.from(Language.codes).concat(Array.from(Draft.languages)))).map(code => ({ value: code, text: Language.nameOf(code) })))
            columns: Theme.narrow ? 3 : 5
            value: Draft.secondLanguage
            onChosen: value => Draft.secondLanguage = value
        }
    }

    FateForm { visible: Draft.kind === "campaign" }

    RowLayout {
        spacing: Theme.dp(8)
        Layout.topMargin: Theme.gap

        Button {
            text: qsTr("Export")
            symbol: "export"
            Layout.fillWidth: true
            onClicked: Nav.open("studio/FilePage", { title: qsTr("Export to"), wanted: "none", use: folders => DraftJobs.exportTo(folders[0]) })
        }

        Button {
            text: form.discarding ? qsTr("Yes, discard it") : qsTr("Discard draft")
            symbol: "trash"
            color: form.discarding ? Theme.peach : Theme.raised
            Layout.fillWidth: true
            onClicked: {
                if (!form.discarding)
                    form.discarding = true;
                else if (!hesitation.running)
                    DraftJobs.discard();
            }
        }
    }

    // A double tap must not count as a yes.
    Timer {
        id: hesitation

        running: form.discarding
        interval: Device.doubleTapTime
    }
}
