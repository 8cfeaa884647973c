// One player's result in a finished match. With questions, it leads to their answers.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

ListRow {
    required property string name
    required property string avatar
    required property string team
    required property bool own
    required property string outcome
    // Each is -1 if there is none.
    required property int score
    required property int time
    required property int knew
    required property int asked
    // In a story that the room has voted its way through, all share the ending, and nobody scores.
    readonly property bool shared: outcome === "won" && score === 0

    text: name
    art: "emoji/" + avatar
    detail: shared ? "" : Array.of(asked > 0 && qsTr("%1 of %2 right").arg(knew).arg(asked), score >= 0 && qsTr("%1 points").arg(Format.number(score)),
                     time >= 0 && Format.time(time), team, ({ won: qsTr("Won"), drawn: qsTr("Drawn") })[outcome]).filter(Boolean).join(" · ")
    enabled: asked > 0
    marked: own
    symbol: enabled ? "caret-right" : ""
}
