// A story's text. Where room is short, its paragraphs are set as in a book, with no blank lines.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Prose {
    property string story

    text: Theme.compact ? story.replace(/\n\n+/g, "\n\u2003") : story
    font.pixelSize: Theme.sp(Theme.compact ? 14 : 18)
    lineHeight: Theme.compact ? 0.95 : 1.05
}
