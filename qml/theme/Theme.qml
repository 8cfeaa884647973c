// Every colour, size and duration of the interface.
pragma Singleton
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

QtObject {
    // The window, less any notch or system bar.
    readonly property size window: Qt.size(Device.safeArea.width, Device.safeArea.height)
    // What a kiosk's frame takes from the top and the bottom, and its keyboard from what is left.
    property real above: 0
    property real below: 0
    property real keyboard: 0
    readonly property bool typing: keyboard > 0 || Device.keyboardHeight > 0
    // What the pages have, with no keyboard.
    readonly property size area: Qt.size(window.width, window.height - above - below)

    // Pixels to a dp. Larger windows get larger controls rather than more empty table. A kiosk on
    // its side needs room for its bar as well.
    readonly property real unit: Math.max(1, Math.min(Math.max(window.width, window.height) / 1120, window.width / 640,
                                                      window.height / (Kiosk.active ? 700 : 640)))

    // Large text leaves less room, and gets the layouts of a smaller screen. Where none of those
    // for a screen on its side has room, a page is stacked as on an upright phone, and scrolls.
    readonly property real textScale: Preferences.textScale
    readonly property bool largePrint: textScale > 1
    readonly property real stretch: 1 + (textScale - 1) * 0.75
    readonly property real across: area.width / unit / stretch
    readonly property bool stacked: largePrint && across < 600
    readonly property bool narrow: across < 600
    // Narrower than a phone: what would stand side by side goes one under the other.
    readonly property bool cramped: across < 320
    readonly property bool low: !stacked && area.height / unit / stretch < 500
    readonly property bool compact: narrow || low
    readonly property bool landscape: !stacked && area.width > area.height
    readonly property real leastPageHeight: largePrint ? dp((stacked ? 600 : 360) * stretch) : 0

    // A venue's colours stand as they are given. The ink, and the shades beside them, follow.
    readonly property bool highContrast: Preferences.highContrast
    readonly property color chosenTable: KioskSettings.tableColour || tableIn(Rewards.tableColour)
    readonly property bool light: Colours.contrast(chosenTable, "black") > Colours.contrast(chosenTable, "white")
    // Parlour's own green table, whose shades are chosen and not worked out.
    readonly property bool usual: !light && !highContrast && KioskSettings.tableColour === "" && Rewards.tableColour === ""
    // A venue's kiosk has no mascots, avatars or trophies.
    readonly property bool playful: !KioskSettings.branded
    readonly property color tableTop: !highContrast ? chosenTable : light ? "white" : "black"
    readonly property color tableBottom: usual ? "#0f3532" : tableTop
    // On a table of a middling tone, a shade that is any nearer to the ink would be unreadable.
    readonly property bool middling: Colours.contrast(tableTop, text) < 7.5
    readonly property bool nearlyBlack: Colours.contrast(tableTop, "black") < 1.3
    readonly property color well: usual ? "#0c2b29"
                                : light ? (middling ? Qt.tint(tableTop, "#40ffffff") : shade(0.945))
                                : nearlyBlack && !highContrast ? Qt.tint(tableTop, "#12ffffff") : Qt.darker(tableTop, 1.7)
    readonly property color raised: usual ? "#25625b"
                                  : light ? (middling ? Qt.tint(tableTop, "#80ffffff") : shade(0.88))
                                  : middling ? Qt.darker(tableTop, 1.3) : Qt.tint(tableTop, nearlyBlack ? "#30ffffff" : "#1affffff")
    readonly property color scrim: Qt.alpha(light ? ink : Qt.darker(well, 1.5), highContrast ? 0.92 : light ? 0.6 : 0.72)
    // High contrast draws a line round every shape.
    readonly property int outline: highContrast ? dp(2) : 0
    readonly property color accent: own(gold)

    // Ink for the table, its wells and what is raised on it.
    readonly property color text: over(tableTop)
    readonly property color mist: usual ? "#c4dfd9" : highContrast ? text : legible(Qt.tint(tableTop, Qt.alpha(text, 0.78)))
    readonly property color bright: legible(accent)
    readonly property color good: legible(leaf)
    readonly property color bad: legible(peach)

    readonly property color paper: highContrast || light || !playful ? "white" : "#fff6e3"
    readonly property color paperShade: playful ? "#ecdfc3" : "#e9e6e1"
    readonly property color ink: highContrast ? "black" : "#1d1a22"
    readonly property color inkSoft: highContrast ? ink : "#554c44"
    readonly property color inkFaint: highContrast ? "#505050" : "#756c62"
    readonly property color coral: "#ef6a55"
    readonly property color cream: "#ffdfa8"
    readonly property color red: highContrast ? "#8a1c0d" : "#b3321f"
    readonly property color brick: "#dd4f36"
    readonly property color teal: highContrast ? "#084c55" : "#13727e"

    readonly property color gold: "#ffc24b"
    readonly property color amber: "#f5a300"
    readonly property color sky: "#8fd3e8"
    readonly property color leaf: "#9bdc8c"
    readonly property color peach: "#ff9d8a"
    readonly property color lilac: "#c7b3f5"
    readonly property color rose: "#ffa8d2"

    // What tells a question's choices apart, by their places.
    readonly property var choiceColors: Array.of(sky, gold, leaf, lilac, peach, rose).map(colour => own(colour))
    readonly property var choiceShapes: ["triangle-fill", "diamond-fill", "circle-fill", "square-fill", "star-fill", "hexagon-fill"]
    // The table at each of the chin quiz's milestones.
    readonly property var backdrops: usual ? [tableTop, "#1c4468", "#45346e", "#6b2c48"] : Array(4).fill(tableTop)

    readonly property string family: "Nunito"
    readonly property int smallText: sp(13)
    readonly property int bodyText: sp(16)
    readonly property int largeText: sp(compact ? 18 : 20)
    readonly property int titleText: sp(compact ? 22 : 28)
    readonly property int hugeText: sp(compact ? 30 : 42)

    readonly property int target: dp(48)
    readonly property int radius: dp(16)
    readonly property int edge: dp(5)
    readonly property int gap: dp(compact ? 8 : 14)
    readonly property int margin: dp(compact ? 12 : 32)
    readonly property int column: dp(560 * stretch)

    // Started at a game, the app shows it at once: no page slides in, and no cards are dealt.
    property bool launching: false
    readonly property bool still: Preferences.reducedMotion || launching
    readonly property int quick: ms(90)
    readonly property int smooth: ms(220)
    readonly property int slow: ms(450)

    function dp(size: real): int {
        return Math.round(size * unit);
    }

    // The size of text. At 200%, reading sizes double, and headings, being large already, grow less.
    function sp(size: real): int {
        return dp(size * (1 + (textScale - 1) * Math.max(0.15, Math.min(1, (48 - size) / 32))));
    }

    // A length that has to hold text.
    function room(size: real): int {
        return dp(size * stretch);
    }

    // The length of an animation. Time to read something is not motion, and does not go through here.
    function ms(duration: int): int {
        return still ? 0 : duration;
    }

    // Ink or paper, whichever can be read on this colour. Where neither can, black or white can.
    function over(background: color): color {
        const dark = Colours.contrast(background, "black") > Colours.contrast(background, "white");
        const soft = dark ? ink : paper;
        return Colours.contrast(background, soft) >= 4.6 ? soft : dark ? "black" : "white";
    }

    // The table that a badge of this colour unlocks, or with none Parlour's own.
    function tableIn(colour: string): color {
        if (!Preferences.lightTheme)
            return colour || "#17504a";
        return colour ? Qt.tint("white", Qt.alpha(Qt.lighter(colour, 2.2), 0.2)) : "#f3ead7";
    }

    // Qt.darker() would turn a pale table grey.
    function shade(lightness: real): color {
        return Qt.hsla(Math.max(0, tableTop.hslHue), tableTop.hslSaturation, tableTop.hslLightness * lightness, 1);
    }

    // The colour as ink: darkened or lightened until it can be read anywhere on the table.
    function legible(colour: color): color {
        const worst = middling ? tableTop : raised;
        return usual && KioskSettings.accentColour === "" ? colour : Colours.apart(colour, worst, highContrast ? 7 : 4.6);
    }

    // One of Parlour's colours for buttons, or the venue's in its place.
    function own(colour: color): color {
        const given = KioskSettings.accentColour;
        return given === "" ? colour : highContrast ? Colours.apart(given, over(given), 7) : given;
    }

    // Under the pointer a colour moves away from its ink.
    function hovered(colour: color): color {
        return Colours.contrast(colour, "black") > 4.5 || usual && playful ? Qt.lighter(colour, 1.08) : Qt.darker(colour, 1.08);
    }

    // A shape of this colour needs a line round it to be told from the table.
    function blends(colour: color): bool {
        return !usual && Colours.contrast(colour, tableTop) < 1.25;
    }
}
