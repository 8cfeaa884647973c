// A few colours to pick from, and a field for any other.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

ColumnLayout {
    id: choice

    required property string name
    // The colour that an empty value stands for.
    required property string usual
    required property var others
    property string value

    signal chosen(string value)

    spacing: Theme.gap

    Caption { text: choice.name }

    GridLayout {
        columns: Theme.narrow ? 6 : 7
        columnSpacing: Theme.dp(6)

        Repeat {
            model: Array.of(choice.usual).concat(choice.others)

            Button {
                required property int index
                required property string modelData
                readonly property bool current: (choice.value || choice.usual) === modelData

                text: choice.name + " " + modelData
                symbol: current ? "check" : ""
                iconOnly: true
                color: modelData
                Accessible.role: Accessible.RadioButton
                Accessible.checked: current
                onClicked: choice.chosen(index === 0 ? "" : modelData)

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius
                    color: "transparent"
                    border.color: Theme.mist
                }
            }
        }

        TextField {
            text: choice.value
            placeholderText: choice.usual
            maximumLength: 7
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
            Layout.columnSpan: Theme.narrow ? 6 : 1
            Accessible.name: choice.name
            onEditingFinished: choice.chosen(text === "" || text.startsWith("#") ? text : "#" + text)
            onAccepted: focus = false
        }
    }
}
