// The faces of a pack.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

PictureOverview {
    advice: qsTr("Add photos of faces, or drop them here. Each is named after its file.")
}
