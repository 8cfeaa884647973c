// A game of Quest: the map, the scenes and the end.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

PlayPage {
    id: page

    readonly property bool inScene: quest.phase === "scene" || quest.phase === "result"
    readonly property string ambience: visible && !session.paused ? quest.ambience : ""
    // Beside the title if there is room, and otherwise under it.
    readonly property bool barInHeader: Theme.landscape
    readonly property bool hasHero: quest.stats.count > 0
    readonly property bool scored: !quest.plain || hasHero || session.score > 0

    function handleBack(): void {
        if (quest.canLeave && !watching)
            quest.leave();
        else
            leave();
    }

    game: Games.find("quest")
    title: quest.title || (choices?.trial ? qsTr("Try it") : game.boardName(session.board))
    heading: title
    endDelay: 0
    reading: true
    script: quest.phase === "end" ? [] : Array.of(inScene ? quest.text : qsTr("Where to next?"), quest.rollText, quest.warning).concat(Array.from(quest.ways))
    afterword: [quest.text, quest.fate]
    headline: quest.title
    figures: Array.of({ value: Format.number(session.score), caption: qsTr("score"), best: session.bestScore },
                      { value: quest.endingsFound.length + "/" + quest.endingCount, caption: qsTr("endings") }).slice(scored ? 0 : 1)
    hasTopTen: scored && game.hasBoards
    illustrated: !scored && quest.picture !== "" && Theme.landscape && !Theme.compact
    onAmbienceChanged: Sounds.ambience = ambience
    Component.onDestruction: Sounds.ambience = ""

    picture: [
        HeroBar {
            visible: page.hasHero
            model: quest
            Layout.fillWidth: true
        },
        Picture {
            visible: !missing && !Theme.low && !page.illustrated
            address: quest.phase === "end" ? quest.picture : ""
            resolution: Theme.dp(128)
            Layout.preferredWidth: Theme.dp(Theme.compact ? 80 : 110)
            Layout.preferredHeight: Layout.preferredWidth
            Layout.alignment: Qt.AlignHCenter
        }
    ]

    notes: Telling {
        visible: story !== ""
        story: quest.phase === "end" ? quest.text : ""
        font.pixelSize: Theme.sp((Theme.compact ? 14 : 16) + (page.scored ? 0 : 4))
    }

    feature: [
        RoundedPicture {
            visible: page.illustrated
            address: visible && quest.phase === "end" ? quest.picture : ""
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.dp(340)
        },
        Panel {
            visible: quest.fate !== ""
            title: qsTr("Your fate")
            color: Theme.paperShade
            edge: 0

            Telling {
                story: quest.fate
                font.pixelSize: Theme.sp(Theme.compact ? 14 : 16)
            }
        }
    ]

    story: Epilogue {
        model: quest
        showsPath: !page.illustrated
    }

    badge: HeroBar {
        visible: page.barInHeader && page.hasHero
        model: quest
        Layout.preferredWidth: Math.min(implicitWidth, page.width * 0.45)
    }

    QuestModel {
        id: quest

        session: page.session
        onActed: sound => {
            if (sound)
                Sounds.playMedia(sound);
            else
                Sounds.play("reveal");
            if (dice.length > 0)
                Sounds.play("dice");
        }
    }

    Connections {
        target: page.session

        function onRefused(code: string, message: string): void {
            if (code === "locked" || code === "finished")
                page.refuse(quest.named(message));
        }
    }

    table: ColumnLayout {
        anchors.fill: parent
        spacing: Theme.dp(Theme.compact ? 6 : 16)

        HeroBar {
            visible: !page.barInHeader && page.hasHero
            model: quest
            Layout.fillWidth: true
        }

        Warning { text: quest.warning }

        MapView {
            visible: !page.inScene && !(quest.plain && quest.phase === "end")
            model: quest
        }

        SceneView {
            visible: page.inScene
            model: quest
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.alignment: Qt.AlignCenter
        }
    }
}
