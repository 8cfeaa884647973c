import QtQuick
import QtQuick.Layouts
import QtTest
import Parlour

TestCase {
    id: test

    name: "Controls"
    width: 400
    height: 300
    visible: true
    when: windowShown

    function test_buttonDrawsMarkupAsText() {
        const plain = createTemporaryObject(button, test, { text: "bold" });
        const marked = createTemporaryObject(button, test, { text: "<b>bold</b> <img src=\"x\">" });
        tryVerify(() => marked.width > 2 * plain.width);
    }

    function test_stepperCountsBothHalvesOfADoubleClick() {
        const item = createTemporaryObject(stepper, test);
        waitForRendering(item);
        mouseDoubleClickSequence(item, item.width - 20, 20);
        compare(item.index, 2);
    }

    function test_stepperStopsAtItsEnds() {
        const item = createTemporaryObject(stepper, test);
        waitForRendering(item);
        mouseClick(item, 20, 20);
        compare(item.index, 0);
        for (let press = 0; press < 5; ++press)
            mouseClick(item, item.width - 20, 20);
        compare(item.index, 2);
    }

    // Outside a window it is never polished.
    function test_layoutSurvivesAResizeAfterItsRepeatedItemsAreDeleted() {
        const item = createTemporaryObject(column, null);
        item.count = 1;
        wait(50);
        item.width = 77;
        item.ensurePolished();
        compare([item.implicitHeight, item.children[0].width], [10, 77]);
    }

    function test_fillLeavesPlaceMarksInValuesAlone() {
        compare(Format.fill("%1 beat %2", ["%2 $&", "Sam"]), "%2 $& beat Sam");
    }

    function test_timeIsMinutesAndSeconds() {
        compare([0, 61999, 3600000, -1].map(Format.time), ["0:00", "1:01", "60:00", "–"]);
    }

    Component {
        id: button

        Button {}
    }

    Component {
        id: column

        ColumnLayout {
            id: layout

            property int count: 5

            Repeat {
                model: layout.count

                Item {
                    implicitHeight: 10
                    Layout.fillWidth: true
                }
            }
        }
    }

    Component {
        id: stepper

        Stepper {
            count: 3
            onStepped: to => index = to
        }
    }
}
