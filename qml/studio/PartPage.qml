// The form of one part of the draft, such as a card or a quest. With no place, the pack's own details.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

DraftPage {
    id: page

    property string place
    // The list that it is in, such as "choices".
    readonly property string list: place.split(".").pop().split("[")[0]
    // When a part before it is removed, another comes to be at its place.
    property string partId
    readonly property bool gone: place !== "" && (!part.exists || (partId !== "" && identity.text !== partId))

    title: place ? part.label : qsTr("Details")
    Component.onCompleted: {
        partId = identity.text;
        form.setSource(PackKinds.form(list) || "DetailsForm.qml", { place });
    }

    // Undo can take the part away.
    Timer {
        running: page.gone && page.visible
        interval: 0
        onTriggered: Nav.backFrom(page)
    }

    Field {
        id: part

        place: page.place
    }

    Field {
        id: identity

        place: page.place + ".id"
    }

    Scroller {
        anchors.fill: parent
        maximumWidth: Theme.room(640)

        Problem { text: part.ownProblem }

        Loader {
            id: form

            Layout.fillWidth: true
        }

        Line {
            // The beginning of a plain story is all of it.
            visible: page.place !== "" && (page.place !== "quests[0]" || Draft.beginsOnMap)
            spacing: Theme.dp(8)
            Layout.topMargin: Theme.gap

            Button {
                visible: PackKinds.isOrdered(page.list) && !page.place.endsWith("[0]")
                text: qsTr("Move up the list")
                symbol: "arrow-up"
                Layout.fillWidth: true
                onClicked: {
                    Nav.back();
                    Draft.moveUp(page.place);
                }
            }

            Button {
                text: qsTr("Remove")
                symbol: "trash"
                Layout.fillWidth: true
                onClicked: {
                    Nav.back();
                    Draft.removePart(page.place);
                }
            }
        }
    }
}
