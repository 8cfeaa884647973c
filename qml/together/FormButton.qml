// A button of a form, which waits while the server is being asked.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Button {
    opacity: AccountRequests.busy ? 0.6 : 1
    Layout.fillWidth: true
}
