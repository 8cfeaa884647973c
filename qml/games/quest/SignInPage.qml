// Choose the story, and the adventurer's name, avatar and class.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

LobbyPage {
    id: page

    property string wantedClass
    property string avatar: Profiles.avatar
    readonly property string heroClass: Array.from(classes.ids).includes(wantedClass) ? wantedClass : classes.ids[0] ?? ""
    readonly property string problem: name.text === "" ? "" : Profiles.problemWith(name.text)

    game: Games.find("quest")
    solo: true
    reading: true
    ready: classes.loaded && classes.shownPack === stories.chosen && problem === ""
    playText: qsTr("Set off")
    board: "quest/" + stories.chosen
    // What is the profile's own is left out, so that it follows a change of name.
    choices: ({
        pack: stories.chosen,
        name: name.text === Profiles.name ? "" : name.text,
        avatar: avatar === Profiles.avatar ? "" : avatar,
        options: { "class": heroClass }
    })
    covered: helping || avatarSheet.open
    onTurningTo: (options, pack) => stories.choose(pack)

    HeroClasses {
        id: classes

        pack: stories.chosen
    }

    Album {
        id: endings

        kind: "campaign"
    }

    basics: [
        PackPicker {
            id: stories

            game: page.game
            online: page.online
            accent: Theme.own(Theme.leaf)
            scenic: true
            marks: Kiosk.active || page.online ? ({}) : endings.counts
            markName: qsTr("Endings found: %1")
        },
        Paragraph {
            visible: text !== ""
            text: Array.of(stories.chosenSize > 1 ? qsTr("Quests: %1").arg(stories.chosenSize) : "", stories.chosenMark).filter(part => part).join(" · ")
            color: Theme.mist
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
        },
        Caption {
            visible: !page.refereed
            text: qsTr("Your name")
        },
        RowLayout {
            visible: !page.refereed
            spacing: Theme.dp(8)

            Pressable {
                text: qsTr("Choose an avatar")
                implicitWidth: name.height
                implicitHeight: name.height
                onClicked: avatarSheet.open = true

                background: Well { color: Theme.raised }

                Art {
                    anchors.centerIn: parent
                    name: "emoji/" + page.avatar
                    size: Theme.dp(36)
                }
            }

            TextField {
                id: name

                text: Profiles.isUnnamed ? "" : Profiles.name
                placeholderText: qsTr("Adventurer’s name")
                accent: Theme.own(Theme.leaf)
                inputMethodHints: Qt.ImhNoPredictiveText
            }
        },
        Paragraph {
            visible: text !== ""
            text: page.problem
            color: Theme.bad
        },
        Caption {
            visible: classes.classes.count > 0
            text: qsTr("Your class")
        },
        ColumnLayout {
            spacing: Theme.dp(6)

            Repeat {
                model: classes.classes

                ClassButton {
                    current: classId === page.heroClass
                    onClicked: page.wantedClass = classId
                }
            }
        }
    ]

    overlays: Sheet {
        id: avatarSheet

        title: qsTr("Choose an avatar")
        onDismissed: open = false

        AvatarPicker {
            owner: Profiles.currentId
            room: avatarSheet.room
            avatar: page.avatar
            onChosen: avatar => {
                page.avatar = avatar;
                avatarSheet.open = false;
            }
        }

        buttons: SheetButton {
            text: qsTr("Cancel")
            focus: true
            onClicked: avatarSheet.dismissed()
        }
    }
}
