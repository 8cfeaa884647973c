// A Repeater that is safe in a layout: see Layouts.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour.Models

Repeater {
    onItemRemoved: (index, item) => Layouts.forget(parent, item)
}
