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
    // The editor that opens next goes through its photos first.
    property bool reviewing
    // A job that outlasts the staff is no business of a visitor's.
    readonly property bool present: !Kiosk.active || Kiosk.phase === Kiosk.Staff
    readonly property bool working: present && Jobs.task !== ""
    readonly property bool covering: working || message !== "" || twin.open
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
        }

        function onPreviewWanted(): void {
            Nav.open("studio/ImportPage", {});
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

    ImportDrop {
        anchors.fill: parent
        enabled: !sheets.working && !Kiosk.active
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

    TwinSheet { id: twin }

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
}
