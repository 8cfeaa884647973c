// The endings found so far, and the path taken.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ColumnLayout {
    id: epilogue

    required property QuestModel model
    property bool showsPath: true

    spacing: Theme.dp(4)

    Heading {
        text: qsTr("Endings found: %1 of %2").arg(epilogue.model.endingsFound.length).arg(epilogue.model.endingCount)
        color: Theme.ink
        Layout.topMargin: Theme.gap
    }

    Prose {
        text: Array.from(epilogue.model.endingsFound).join(" · ")
        font.pixelSize: Theme.sp(14)
    }

    Heading {
        visible: epilogue.showsPath
        text: qsTr("The path you took")
        color: Theme.ink
        Layout.topMargin: Theme.gap
    }

    Repeat {
        model: epilogue.showsPath ? epilogue.model.path : null

        Prose {
            required property string quest
            required property string choice

            text: quest ? quest + ": " + choice : choice
            color: Theme.inkSoft
            font.pixelSize: Theme.sp(14)
        }
    }
}
