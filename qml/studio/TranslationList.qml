// Each text with a field for its translation, and the way to and from a sheet.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

ColumnLayout {
    id: list

    required property TranslationTable table
    readonly property real across: Math.min(width - Theme.dp(12), Theme.room(900))

    spacing: Theme.gap

    ColumnLayout {
        visible: !Theme.typing
        spacing: Theme.dp(8)
        Layout.fillHeight: false
        Layout.maximumWidth: list.across
        Layout.alignment: Qt.AlignHCenter

        Choice {
            options: Array.from(list.table.languages).map(code => ({ value: code, text: Language.nameOf(code) }))
            columns: Math.min(options.length, Theme.narrow ? 2 : 5)
            value: list.table.language
            onChosen: code => list.table.language = code
        }

        Line {
            Button {
                text: qsTr("Save as a sheet")
                symbol: "export"
                Layout.fillWidth: true
                onClicked: Nav.open("studio/FilePage", { title: text, wanted: "none", use: paths => list.table.saveSheet(paths[0]) })
            }

            Button {
                text: qsTr("Read a sheet")
                symbol: "clipboard-text"
                Layout.fillWidth: true
                onClicked: Nav.open("studio/FilePage", { title: text, wanted: "sheet", use: paths => list.table.readSheet(paths[0]) })
            }
        }

        Paragraph {
            text: qsTr("Translated: %1 of %2. The rest stays in the first language.").arg(list.table.done).arg(texts.count)
            color: Theme.mist
            font.pixelSize: Theme.smallText
        }
    }

    ListView {
        id: texts

        model: list.table.rows
        spacing: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Column {
            id: entry

            required property string original
            required property string translation
            readonly property bool lengthy: original.length > 50 || original.includes("\n")

            leftPadding: (list.width - list.across) / 2
            spacing: Theme.dp(4)

            Paragraph {
                width: list.across
                text: entry.original
                leftPadding: Theme.dp(4)
            }

            TextField {
                width: list.across
                visible: !entry.lengthy
                text: entry.translation
                placeholderText: Language.nameOf(list.table.language)
                maximumLength: 32767
                font.pixelSize: Theme.bodyText
                Accessible.name: entry.original + ", " + placeholderText
                onTextEdited: list.table.translate(entry.original, text)
                onAccepted: focus = false
            }

            TextArea {
                width: list.across
                visible: entry.lengthy
                text: entry.translation
                Accessible.name: entry.original + ", " + Language.nameOf(list.table.language)
                onTextChanged: {
                    if (activeFocus && text !== entry.translation)
                        list.table.translate(entry.original, text);
                }
            }
        }
    }
}
