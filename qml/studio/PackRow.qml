// A pack or a draft in the Studio's list.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

ListRow {
    required property string packId
    required property string kind
    required property int size
    required property string cover
    required property bool builtIn
    required property bool installed
    required property bool drafted
    required title

    readonly property string contents: PackKinds.countText(kind, size)

    text: title
    detail: contents + (drafted ? " · " + (installed ? qsTr("changes not finished") : qsTr("draft"))
                                : installed ? "" : " · " + qsTr("kept only for old games"))
    picture: cover
    art: PackKinds.art(kind)
    Layout.preferredWidth: 1
}
