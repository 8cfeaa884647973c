// Lies over the whole window: takes dropped files, and shows the Studio's job and its report.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

Item {
    id: sheets

    property string message
    // Of a pack that has just been imported. The kind is empty if it is only a draft.
    property string packId
    property string kind
    property bool hasUnnamedPhotos
    property bool hasNewFaces
    // The title of a pack that the import could update.
    property string twin
    // The editor that opens next goes through its photos first.
    property bool reviewing
    // A job that outlasts the staff is no business of a visitor's.
    readonly property bool present: !Kiosk.active || Kiosk.phase === Kiosk.Staff
    readonly property bool working: present && Jobs.task !== ""
    readonly property bool covering: working || message !== "" || twin !== ""
    // With a draft open or a room joined, going elsewhere would leave it.
    readonly property bool free: !Draft.isOpen && !CurrentRoom.active

    function tell(text: string, id: string, packKind: string): void {
        packId = id;
        kind = packKind;
        hasUnnamedPhotos = hasNewFaces = false;
        message = text;
    }

    anchors.fill: parent
    z: 30

    Connections {
        target: Jobs
        enabled: sheets.present

        function onTold(text: string): void {
            sheets.tell(text, "", "");
        }
    }

    Connections {
        target: PendingImport
        enabled: sheets.present

        function onReplacing(): void {
            sheets.message = "";
            sheets.twin = "";
        }

        function onPreviewWanted(): void {
            Nav.open("studio/ImportPage", {});
        }

        function onTwinFound(title: string): void {
            sheets.twin = title;
        }

        function onImported(id: string, kind: string, summary: string, hasUnnamedPhotos: bool, hasNewFaces: bool): void {
            sheets.tell(summary, id, kind);
            sheets.hasUnnamedPhotos = hasUnnamedPhotos;
            sheets.hasNewFaces = hasNewFaces;
        }
    }

    Connections {
        target: Studio
        enabled: sheets.present

        function onDrafted(id: string): void {
            if (Draft.open(id))
                Nav.open("studio/EditorPage", { reviewing: sheets.reviewing });
            sheets.reviewing = false;
        }
    }

    DropArea {
        id: drop

        anchors.fill: parent
        enabled: !sheets.working && !Kiosk.active
        onEntered: drag => drag.accepted = drag.hasUrls || drag.hasText
        onDropped: event => {
            if (event.hasUrls)
                PendingImport.bringFiles(Array.from(event.urls).map(url => url.toString()), true);
            else
                PendingImport.bringText(event.text, true);
            event.accept(Qt.CopyAction);
        }

        Rectangle {
            anchors.fill: parent
            visible: drop.containsDrag
            color: Theme.scrim
            border.color: Theme.gold
            border.width: Theme.dp(6)

            Label {
                anchors.centerIn: parent
                text: qsTr("Drop to import")
                heavy: true
                font.pixelSize: Theme.hugeText
            }
        }
    }

    // A job that is over at once shows nothing.
    Timer {
        id: patience

        running: sheets.working
        interval: 250
    }

    Sheet {
        open: sheets.working && !patience.running
        title: Jobs.task
        maximumWidth: Theme.room(400)
        onDismissed: Jobs.cancel()

        ProgressBar {
            value: Jobs.progress
            track: Theme.paperShade
            Layout.fillWidth: true
            Accessible.role: Accessible.ProgressBar
            Accessible.name: Math.round(Jobs.progress * 100) + "%"
        }

        buttons: SheetButton {
            text: qsTr("Cancel")
            focus: true
            onClicked: Jobs.cancel()
        }
    }

    Sheet {
        open: sheets.twin !== ""
        title: qsTr("You already have “%1”").arg(sheets.twin)
        maximumWidth: Theme.room(500)
        onDismissed: sheets.twin = ""

        Prose {
            text: qsTr("Updating it replaces what is in it, with any changes that you made in the Studio. Scores and saved games are kept.")
            horizontalAlignment: Text.AlignHCenter
        }

        buttons: [
            Answer {
                text: qsTr("Update it")
                color: Theme.gold
                onClicked: PendingImport.update()
            },
            Answer {
                text: qsTr("Keep both")
                onClicked: PendingImport.keepBoth()
            },
            Answer {
                text: qsTr("Cancel")
                focus: true
                Layout.columnSpan: Theme.cramped ? 1 : 2
            }
        ]
    }

    Sheet {
        id: outcome

        open: sheets.message !== "" && !sheets.working
        maximumWidth: Theme.room(Jobs.report.count > 0 ? 680 : 500)
        onDismissed: sheets.message = ""

        Prose {
            text: sheets.message
            heavy: true
            horizontalAlignment: Text.AlignHCenter
            announced: true
        }

        PackPlay {
            visible: sheets.kind !== "" && sheets.free
            pack: sheets.packId
            onStarted: outcome.dismissed()
        }

        ListView {
            id: notes

            visible: count > 0
            model: outcome.open ? Jobs.report : null
            spacing: Theme.dp(8)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * Theme.dp(Theme.narrow ? 84 : 60), outcome.height - Theme.dp(Theme.compact ? 170 : 260))
            T.ScrollBar.vertical: ScrollMark { color: Theme.inkSoft }

            delegate: Column {
                id: note

                required property string where
                required property string message
                required property bool skipped

                width: notes.width - Theme.dp(10)

                Label {
                    width: parent.width
                    text: (note.skipped ? qsTr("Skipped") : qsTr("Guessed")) + (note.where ? " · " + note.where : "")
                    heavy: true
                    color: note.skipped ? Theme.red : Theme.teal
                    font.pixelSize: Theme.smallText
                    elide: Text.ElideMiddle
                }

                Prose {
                    width: parent.width
                    text: note.message
                    font.pixelSize: Theme.sp(14)
                }
            }
        }

        buttons: [
            SheetButton {
                text: qsTr("OK")
                focus: true
                onClicked: outcome.dismissed()
            },
            SheetButton {
                visible: sheets.packId !== "" && sheets.free
                text: sheets.hasUnnamedPhotos ? qsTr("Name the photos") : sheets.hasNewFaces ? qsTr("Mark the chins") : qsTr("Edit")
                color: sheets.hasUnnamedPhotos || sheets.hasNewFaces ? Theme.sky : Theme.paperShade
                onClicked: {
                    outcome.dismissed();
                    sheets.reviewing = sheets.hasUnnamedPhotos || sheets.hasNewFaces;
                    Studio.edit(sheets.packId);
                }
            }
        ]
    }

    component Answer: SheetButton {
        onClicked: sheets.twin = ""
    }
}
