// Asks for a profile's name and avatar.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour
import Parlour.Models

Sheet {
    id: sheet

    // Empty for a new profile.
    property string profileId
    // Profiles to offer as well, for an unnamed player who forgot to switch.
    property var offered: []
    // The unnamed profile is making a profile, and has played games that could go with them.
    property bool canInherit: false

    // The profile is the current one by now, unless an old one was edited.
    signal saved

    function edit(id: string): void {
        profileId = id;
        name.text = id ? Profiles.nameOf(id) : "";
        avatars.avatar = id ? Profiles.avatarOf(id)
                            : Profiles.avatars[(Profiles.ids.length - 1) % Profiles.avatars.length];
        problem.text = "";
        canInherit = false;
        inherit.on = true;
        young.on = false;
        if (!id && Profiles.isUnnamed)
            Profiles.lookForUnnamedGames();
        name.focus = true;
        open = true;
    }

    function save(): void {
        problem.text = Profiles.save(profileId, name.text, avatars.avatar);
        if (problem.text === "") {
            if (canInherit && inherit.on)
                Profiles.takeOverFromUnnamed();
            if (young.on)
                beginYoung();
            open = false;
            saved();
        }
    }

    // These are settings like any other, so each can be changed as the child grows.
    function beginYoung(): void {
        Preferences.untimed = true;
        Preferences.readAloud = true;
        for (const game of Games.all) {
            if (game.gentlestBot)
                Preferences.rememberOwn("opponents/" + game.gameId, [game.gentlestBot]);
            for (const [setting, value] of Object.entries(game.forTheYoung))
                Preferences.rememberOwn(setting, value);
        }
    }

    title: Theme.low ? "" : profileId ? qsTr("Edit player") : qsTr("Choose a name")
    maximumWidth: Theme.room(Theme.low ? 620 : 460)
    onDismissed: open = false

    Repeat {
        model: sheet.offered

        SheetButton {
            required property string modelData

            text: qsTr("I am %1").arg(Profiles.nameOf(modelData))
            onClicked: {
                Profiles.currentId = modelData;
                sheet.open = false;
                sheet.saved();
            }
        }
    }

    TextField {
        id: name

        placeholderText: qsTr("Name")
        inputMethodHints: Qt.ImhNoPredictiveText
        onAccepted: sheet.save()
        onTextEdited: problem.text = ""
    }

    Prose {
        id: problem

        visible: text !== ""
        color: Theme.red
        announced: true
    }

    Toggle {
        id: inherit

        visible: sheet.canInherit
        text: qsTr("Keep my games and levels")
        detail: qsTr("Everything that you played as Guest")
        onSwitched: on => inherit.on = on

        Connections {
            target: Profiles

            function onUnnamedGamesFound(): void {
                sheet.canInherit = true;
            }
        }
    }

    Toggle {
        id: young

        visible: sheet.profileId === "" || sheet.profileId === Profiles.currentId
        text: sheet.profileId ? qsTr("Set up as a young player") : qsTr("A young player")
        detail: sheet.open && Voice.offered ? qsTr("No clocks, picture answers, and everything read aloud") : qsTr("No clocks, and picture answers. This device has no voice, so someone must read the words.")
        onSwitched: on => young.on = on
    }

    AvatarPicker {
        id: avatars

        owner: sheet.profileId
        room: sheet.room
        onChosen: avatar => avatars.avatar = avatar
    }

    buttons: [
        SheetButton {
            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        },
        SheetButton {
            text: qsTr("Save")
            color: Theme.accent
            onClicked: sheet.save()
        }
    ]
}
