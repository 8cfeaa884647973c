// A pair in the table of a deck: both its sides, and both in the second language.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Well {
    id: card

    required property int index
    required property string place
    required property string label
    readonly property string language: Draft.secondLanguage
    // A phone has no room for a side that a picture does not need.
    readonly property bool twoSided: match.exists || !Theme.narrow || image.picture === ""

    Field { id: name; place: card.place + ".name" }
    Field { id: image; place: card.place + ".image" }
    Field { id: match; place: card.place + ".match" }
    Field { id: matchName; place: card.place + ".match.name" }
    Field { id: matchImage; place: card.place + ".match.image" }
    Field { id: matchVoice; place: card.place + ".match.voice" }

    // Not while the row is still being made.
    Timer {
        running: name.lit && Draft.spotlight === name.place && card.visible && name.text === ""
        interval: 0
        onTriggered: {
            first.forceActiveFocus();
            Draft.spotlight = "";
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.dp(6)
        spacing: Theme.dp(Theme.narrow ? 2 : 6)

        Rectangle {
            visible: image.picture !== "" || !Theme.narrow
            implicitWidth: Theme.dp(52)
            implicitHeight: implicitWidth
            radius: Theme.dp(10)
            color: image.picture ? Theme.paper : "transparent"
            Layout.rightMargin: Theme.narrow ? Theme.dp(4) : 0

            Label {
                anchors.centerIn: parent
                visible: image.picture === ""
                text: card.index + 1
                color: Theme.mist
                Accessible.ignored: true
            }

            Picture {
                anchors.fill: parent
                anchors.margins: Theme.dp(3)
                address: image.picture
            }
        }

        GridLayout {
            columns: !Theme.narrow ? 4 : card.twoSided ? 2 : 1
            columnSpacing: Theme.dp(4)
            rowSpacing: Theme.dp(4)

            Cell {
                id: first

                text: name.text
                placeholderText: qsTr("Word")
                Accessible.name: qsTr("Name %1").arg(card.index + 1)
                onTextEdited: name.set(text)
            }

            Cell {
                visible: card.twoSided
                text: matchName.text
                placeholderText: qsTr("The same")
                rightPadding: thumbnail.visible ? height : leftPadding
                Accessible.name: qsTr("Other side %1").arg(card.index + 1)
                onTextEdited: matchName.set(text)
                onEditingFinished: {
                    if (match.exists && text + matchImage.text + matchVoice.text === "")
                        match.clear();
                }

                Picture {
                    id: thumbnail

                    visible: address !== ""
                    x: parent.width - width - y
                    y: Theme.dp(6)
                    width: height
                    height: parent.height - 2 * y
                    address: matchImage.picture
                }
            }

            Translation {
                original: name.text
                Accessible.name: qsTr("Name %1").arg(card.index + 1) + ", " + Language.nameOf(card.language)
            }

            Translation {
                visible: card.language !== "" && card.twoSided
                original: matchName.text
                Accessible.name: qsTr("Other side %1").arg(card.index + 1) + ", " + Language.nameOf(card.language)
            }
        }

        EditButton {
            place: card.place
            label: card.label
        }
    }

    component Cell: ItemField {
        leftPadding: Theme.dp(Theme.narrow ? 9 : 12)
        rightPadding: leftPadding
        Layout.preferredWidth: 1
    }

    component Translation: Cell {
        id: cell

        required property string original

        visible: card.language !== ""
        enabled: original !== ""
        opacity: enabled ? 1 : 0.2
        text: translation.text
        placeholderText: enabled ? Language.nameOf(card.language) : ""
        onTextEdited: text === "" ? translation.clear() : translation.set(text)

        Field {
            id: translation

            place: Draft.translationPlace(card.language || "-", cell.original || "-")
        }
    }
}
