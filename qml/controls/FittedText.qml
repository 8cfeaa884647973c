// Text that is as large as its box allows, up to font.pixelSize.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Label {
    // What it needs at its smallest, in a box this wide. A layout cannot go by the text's own
    // height, as that follows from the box.
    function heightIn(across: real): real {
        const perLine = Math.max(4, across / (minimumPixelSize * 0.58));
        const lines = text.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / perLine), 0);
        return lines * minimumPixelSize * 1.37 * lineHeight + Theme.dp(4);
    }

    fontSizeMode: Text.Fit
    minimumPixelSize: Math.min(font.pixelSize, Theme.sp(Theme.compact ? 13 : 16))
    // It would rather shrink than break a word, unless the word is longer than any line.
    wrapMode: /\S{19}/.test(text) || Theme.largePrint ? Text.Wrap : Text.WordWrap
    lineHeight: 0.9
    horizontalAlignment: Text.AlignHCenter
}
