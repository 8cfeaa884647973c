// Land, woods and roads, for a campaign that brings no map of its own.
pragma ComponentBehavior: Bound

import QtQuick
import Parlour

Canvas {
    id: map

    // Each is [x1, y1, x2, y2], in fractions.
    property var roads: []

    onRoadsChanged: requestPaint()
    onVisibleChanged: requestPaint()

    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.fillStyle = Theme.sky;
        pen.fillRect(0, 0, width, height);

        // An island with a wavy, squarish coast: sand first, and grass on it.
        for (const [colour, size] of [[Theme.cream, 0.5], [Theme.leaf, 0.475]]) {
            pen.beginPath();
            for (let angle = 0; angle < 2 * Math.PI; angle += 0.04) {
                const squared = Math.pow(Math.pow(Math.cos(angle), 6) + Math.pow(Math.sin(angle), 6), -1 / 6);
                const reach = size * squared * (0.96 + 0.02 * Math.sin(9 * angle) + 0.015 * Math.sin(17 * angle));
                pen.lineTo(width * (0.5 + reach * Math.cos(angle)), height * (0.5 + reach * Math.sin(angle)));
            }
            pen.fillStyle = colour;
            pen.fill();
        }

        pen.beginPath();
        for (const [x1, y1, x2, y2] of roads) {
            pen.moveTo(x1 * width, y1 * height);
            pen.quadraticCurveTo((x1 + x2 + (y2 - y1) / 3) / 2 * width, (y1 + y2 - (x2 - x1) / 3) / 2 * height, x2 * width, y2 * height);
        }
        pen.strokeStyle = Theme.cream;
        pen.lineWidth = width / 60;
        pen.lineCap = "round";
        pen.stroke();
    }

    Repeat {
        model: 22

        Art {
            required property int index

            // Steps of these two irrational numbers spread points evenly, with no pattern to see.
            x: map.width * (0.08 + 0.78 * (index * 0.7549 % 1))
            y: map.height * (0.07 + 0.76 * (index * 0.5698 % 1))
            name: index % 5 === 0 ? "emoji/mountain" : index % 2 ? "emoji/evergreen-tree" : "emoji/deciduous-tree"
            size: Math.round(map.width / (index % 5 === 0 ? 13 : 18))
        }
    }
}
