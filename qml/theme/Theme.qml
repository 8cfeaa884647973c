// Every colour, size and duration of the interface.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

QtObject {
    // Main.qml sets this.
    property size window: Qt.size(1280, 800)

    // What a kiosk's frame takes from the top and the bottom, and its keyboard from what is left.
    property real above: 0
    property real below: 0
    property real keyboard: 0
    readonly property bool typing: keyboard > 0 || App.keyboardHeight > 0
    // What the pages have, with no keyboard.
    readonly property size area: Qt.size(window.width, window.height - above - below)

    // Pixels to a dp. Larger windows get larger controls rather than more empty table. A kiosk on
    // its side needs room for its bar as well.
    readonly property real unit: Math.max(1, Math.min(Math.max(window.width, window.height) / 1120, window.width / 640,
                                                      window.height / (Kiosk.active ? 700 : 640)))
    readonly property bool narrow: area.width / unit < 600
    readonly property bool low: area.height / unit < 500
    readonly property bool compact: narrow || low
    readonly property bool landscape: area.width > area.height

    // A venue's colours are moved as far as it takes for text on them to be read.
    readonly property bool branded: KioskSettings.tableColour !== ""
    readonly property color tableTop: branded ? Colours.apart(KioskSettings.tableColour, paper, 9) : "#17504a"
    readonly property color tableBottom: branded ? Qt.darker(tableTop, 1.5) : "#0f3532"
    readonly property color well: branded ? Qt.darker(tableTop, 1.85) : "#0c2b29"
    readonly property color raised: branded ? Qt.tint(tableTop, "#1affffff") : "#27675f"
    readonly property color scrim: Qt.alpha(Qt.darker(well, 1.5), 0.72)
    readonly property color accent: KioskSettings.accentColour ? Colours.apart(KioskSettings.accentColour, ink, 8) : gold
    readonly property color paper: "#fff6e3"
    readonly property color paperShade: "#ecdfc3"
    readonly property color ink: "#1d1a22"
    readonly property color inkSoft: "#554c44"
    readonly property color inkFaint: "#756c62"
    readonly property color mist: branded ? Qt.tint(tableTop, "#ccffffff") : "#b7d6cf"
    readonly property color coral: "#ef6a55"
    readonly property color cream: "#ffdfa8"
    readonly property color red: "#b3321f"
    readonly property color brick: "#dd4f36"
    readonly property color teal: "#177f8c"

    readonly property color gold: "#ffc24b"
    readonly property color sky: "#8fd3e8"
    readonly property color leaf: "#9bdc8c"
    readonly property color peach: "#ff9d8a"
    readonly property color lilac: "#c7b3f5"

    // The table at each of the chin quiz's milestones.
    readonly property var backdrops: [tableTop, "#1c4468", "#45346e", "#6b2c48"]

    readonly property string family: "Nunito"
    readonly property int smallText: dp(13)
    readonly property int bodyText: dp(16)
    readonly property int largeText: dp(compact ? 18 : 20)
    readonly property int titleText: dp(compact ? 22 : 28)
    readonly property int hugeText: dp(compact ? 30 : 42)

    readonly property int target: dp(48)
    readonly property int radius: dp(16)
    readonly property int edge: dp(5)
    readonly property int gap: dp(compact ? 8 : 14)
    readonly property int margin: dp(compact ? 12 : 32)
    readonly property int column: dp(560)

    readonly property bool still: Preferences.reducedMotion
    readonly property int quick: ms(90)
    readonly property int smooth: ms(220)
    readonly property int slow: ms(450)

    function dp(size: real): int {
        return Math.round(size * unit);
    }

    // The length of an animation. Time to read something is not motion, and does not go through here.
    function ms(duration: int): int {
        return still ? 0 : duration;
    }

    // Ink or paper, whichever can be read on this colour.
    function over(background: color): color {
        return Colours.contrast(background, ink) > Colours.contrast(background, paper) ? ink : paper;
    }
}
