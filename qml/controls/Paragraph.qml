// Text that wraps to the width of its layout.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour

Label {
    wrapMode: Text.Wrap
    fontSizeMode: wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
    Layout.fillWidth: true
}
