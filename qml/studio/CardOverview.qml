// The cards of a deck.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

PictureOverview {
    advice: qsTr("Add photos, or drop them here. Each becomes a pair of cards, named after its file.")
    takesWords: true
}
