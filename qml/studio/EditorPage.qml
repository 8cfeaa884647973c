// The first page of a draft: what it holds, what the checker has found, and the ways out.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Parlour
import Parlour.Models

DraftPage {
    id: page

    readonly property GameInfo game: Games.forPacks(Draft.kind)
    // It opens with its photos that need a name or a chin.
    property bool reviewing: false

    function review(from: int): void {
        steps.from = from;
        if (steps.unnamedCount + steps.unmarkedCount > 0)
            Nav.open("studio/PhotoStepsPage", { from });
    }

    leastHeight: Theme.leastPageHeight
    title: packTitle.text
    covered: findings.open
    T.StackView.onRemoved: Draft.close()
    T.StackView.onActivated: {
        if (reviewing) {
            reviewing = false;
            later.start();
        }
    }

    overlays: FindingsSheet { id: findings }

    PasteShortcut {
        page: page
        adding: true
    }

    PhotoSteps { id: steps }

    // The stack takes no new page while it is still telling of this one.
    Timer {
        id: later

        interval: 0
        onTriggered: page.review(0)
    }

    Field {
        id: packTitle

        place: "title"
    }

    Connections {
        target: DraftJobs

        function onReadyToTry(trial: var, options: var): void {
            Nav.play(page.game.gameId, { trial, options });
        }

        function onAdded(first: int): void {
            page.review(first);
        }

        function onFinished(): void {
            Nav.backFrom(page);
        }

        function onBlocked(): void {
            findings.open = true;
        }
    }

    Connections {
        target: Draft

        function onUnsaved(message: string): void {
            Nav.notice(message);
        }
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.dp(1000))
        height: parent.height
        spacing: Theme.dp(8)

        Loader {
            source: PackKinds.overview(Draft.kind)
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        Line {
            spacing: Theme.dp(8)
            Layout.fillHeight: false

            Button {
                visible: Draft.findings.count > 0
                text: Draft.errors > 0 ? qsTr("Problems: %1").arg(Draft.errors) : qsTr("Tips: %1").arg(Draft.findings.count)
                symbol: Theme.narrow ? "" : "warning"
                color: Draft.errors > 0 ? Theme.peach : Theme.raised
                large: !Theme.compact
                Layout.fillWidth: true
                onClicked: findings.open = true
            }

            Button {
                text: qsTr("Try it")
                symbol: "play-fill"
                large: !Theme.compact
                Layout.fillWidth: true
                onClicked: DraftJobs.tryOut({})
            }

            Button {
                text: qsTr("Done")
                symbol: "check"
                color: page.game?.color ?? Theme.accent
                large: !Theme.compact
                Layout.fillWidth: true
                onClicked: DraftJobs.finish()
            }
        }
    }
}
