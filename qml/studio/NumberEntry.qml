// A number, or none.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Entry {
    id: entry

    // For screen readers, where the label alone is not clear.
    property string fullName: label
    property string placeholder: "0"
    property bool whole: true

    control: input
    wraps: false
    Layout.alignment: Qt.AlignTop
    Layout.preferredWidth: 1

    TextField {
        id: input

        // A minus sign alone is not stored, and must not vanish under the typist.
        Binding on text {
            when: !input.activeFocus
            value: entry.field.text
            restoreMode: Binding.RestoreNone
        }

        placeholderText: entry.placeholder
        font.pixelSize: Theme.bodyText
        inputMethodHints: Qt.ImhFormattedNumbersOnly
        validator: RegularExpressionValidator { regularExpression: entry.whole ? /[+-]?[0-9]{0,6}/ : /[+-]?[0-9.,]{0,18}/ }
        Accessible.name: entry.fullName
        onTextEdited: entry.whole ? entry.field.setNumber(text) : entry.field.setDecimal(text)
    }
}
