// Memory for everyone at once, for the shared pages.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

MemoryInfo {
    mode: "everyone"
    title: qsTr("Memory for everyone")
    tagline: qsTr("The same cards on every phone. Who is first?")
    lobby: "games/memory/EveryoneLobby"
    page: "games/memory/EveryonePage"
    hasBoards: false
    rules: [
        qsTr("Everyone has the same cards, shuffled differently. Turn over two at a time, and find all the pairs."),
        qsTr("The first to finish wins. The others are placed by their time, or by how many pairs they have found.")
    ]
}
