// Chooses the part of a photo that players see: drag it, pinch it, pull its corner, or use the sliders.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Parlour
import Parlour.Models

Entry {
    id: entry

    required property string picture
    readonly property rect crop: field.crop
    // The crop as it was when a gesture began.
    property rect before

    function begin(): void {
        Draft.endRun();
        before = Qt.rect(crop.x, crop.y, crop.width, crop.height);
    }

    function scaleBy(factor: real): void {
        const limited = Math.min(factor, 1 / before.width, 1 / before.height);
        const [across, down] = [before.width * limited, before.height * limited];
        field.setCrop(Qt.rect(before.x + (before.width - across) / 2, before.y + (before.height - down) / 2, across, down));
    }

    control: size

    Line {
        spacing: Theme.gap

        Item {
            Layout.fillWidth: true
            Layout.preferredWidth: 3
            Layout.preferredHeight: Theme.dp(Theme.low ? 230 : Theme.narrow ? 270 : 360)

            Picture {
                id: photo

                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height * aspect)
                height: width / aspect
                resolution: Theme.dp(800)
                address: entry.picture
                fillMode: Image.Stretch
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The photo, with the part that players see")

                Rectangle {
                    anchors.fill: parent
                    color: Theme.scrim
                    opacity: 0.7
                }

                Part {
                    id: frame

                    x: entry.crop.x * photo.width
                    y: entry.crop.y * photo.height
                    width: entry.crop.width * photo.width
                    height: entry.crop.height * photo.height
                }

                Rectangle {
                    anchors.fill: frame
                    color: "transparent"
                    border.color: Theme.gold
                    border.width: Theme.dp(3)
                }

                DragHandler {
                    target: null
                    maximumPointCount: 1
                    onActiveChanged: entry.begin()
                    onActiveTranslationChanged: {
                        if (active)
                            entry.field.setCrop(Qt.rect(entry.before.x + activeTranslation.x / photo.width,
                                                        entry.before.y + activeTranslation.y / photo.height,
                                                        entry.before.width, entry.before.height));
                    }
                }

                PinchHandler {
                    target: null
                    onActiveChanged: entry.begin()
                    onUpdated: {
                        if (active)
                            entry.scaleBy(activeScale);
                    }
                }

                Item {
                    x: frame.x + frame.width - width / 2
                    y: frame.y + frame.height - height / 2
                    width: Theme.target
                    height: width

                    Rectangle {
                        anchors.centerIn: parent
                        width: Theme.dp(22)
                        height: width
                        radius: width / 2
                        color: Theme.gold
                    }

                    DragHandler {
                        target: null
                        dragThreshold: 0
                        onActiveChanged: entry.begin()
                        onActiveTranslationChanged: {
                            const from = entry.before;
                            if (active)
                                entry.field.setCrop(Qt.rect(from.x, from.y, Math.min(1 - from.x, from.width + activeTranslation.x / photo.width),
                                                            Math.min(1 - from.y, from.height + activeTranslation.y / photo.height)));
                        }
                    }
                }
            }
        }

        ColumnLayout {
            spacing: 0
            Layout.preferredWidth: 2

            Caption {
                text: qsTr("What players see")
                wrapMode: Text.NoWrap
                Layout.bottomMargin: Theme.dp(4)
            }

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Part {
                    width: Math.min(parent.width, parent.height * shape)
                    height: width / shape
                }
            }

            RowLayout {
                Layout.fillHeight: false

                Glyph { symbol: "arrows-out-simple" }

                Slider {
                    id: size

                    from: 0.1
                    stepSize: 0.02
                    value: entry.crop.width
                    Accessible.name: qsTr("Size of the crop")
                    onMoved: {
                        entry.before = Qt.rect(entry.crop.x, entry.crop.y, entry.crop.width, entry.crop.height);
                        entry.scaleBy(value / entry.crop.width);
                    }
                }
            }

            RowLayout {
                Layout.fillHeight: false

                Glyph { symbol: "arrows-horizontal" }

                Slider {
                    stepSize: 0.04
                    value: entry.crop.x / Math.max(0.001, 1 - entry.crop.width)
                    Accessible.name: qsTr("Crop from left to right")
                    onMoved: entry.field.setCrop(Qt.rect(value * (1 - entry.crop.width), entry.crop.y, entry.crop.width, entry.crop.height))
                }
            }

            RowLayout {
                Layout.fillHeight: false

                Glyph { symbol: "arrows-vertical" }

                Slider {
                    stepSize: 0.04
                    value: entry.crop.y / Math.max(0.001, 1 - entry.crop.height)
                    Accessible.name: qsTr("Crop from top to bottom")
                    onMoved: entry.field.setCrop(Qt.rect(entry.crop.x, value * (1 - entry.crop.height), entry.crop.width, entry.crop.height))
                }
            }
        }
    }

    component Part: CropView {
        address: entry.picture
        crop: entry.crop
    }
}
