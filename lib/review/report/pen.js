// Drawing one cell. Each pixel of art takes a whole number of device pixels, so that it stays
// square when the display is scaled by 125% or 150%.
/* global cellContext, clamp */
/* exported BACKGROUNDS, INK, PAPER, PINK, Pen, ZOOMS, shownScale, sizeCanvas, zoomText, zoomToFit,
   zoomsOf */

const ZOOMS = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32];
const BACKGROUNDS = {
    slate: "#586070",
    black: "#000",
    white: "#fff",
    grass: "#5b7f45",
    checker: "#999",
};
const PAPER = "#f4f2ec";
const INK = [16, 16, 20];
const PINK = [255, 46, 154];
const BLUE = [20, 175, 240];

function deviceScale(zoom) {
    const scale = zoom * devicePixelRatio;
    return scale < 1 ? scale : Math.round(scale);
}

// CSS pixels for each pixel of art.
const shownScale = (zoom) => deviceScale(zoom) / devicePixelRatio;
const zoomText = (zoom) => (zoom < 1 ? `1/${1 / zoom}×` : `${zoom}×`);

function zoomsOf(cell) {
    const side = Math.max(cell.width, cell.height);
    return ZOOMS.filter((zoom) => zoom * side <= 4096 && (zoom >= 1 || zoom * side >= 32));
}

function zoomToFit(cell, width, height) {
    const zooms = zoomsOf(cell);
    return (
        zooms.findLast((zoom) => {
            const scale = shownScale(zoom);
            return scale * cell.width <= width && scale * cell.height <= height;
        }) ?? zooms[0]
    );
}

function sizeCanvas(canvas, width, height) {
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    const context = canvas.getContext("2d");
    context.clearRect(0, 0, width, height);
    return context;
}

// Coordinates are in the cell's pixels.
class Pen {
    spot = null; // a pixel at fault, on which to zoom in

    constructor(canvas, cell, zoom) {
        this.cell = cell;
        this.scale = deviceScale(zoom);
        this.size = [Math.ceil(cell.width * this.scale), Math.ceil(cell.height * this.scale)];
        this.hair = Math.max(1, Math.round(devicePixelRatio));
        this.context = sizeCanvas(canvas, ...this.size);
        this.context.imageSmoothingEnabled = this.scale < 1;
    }

    // `grow` is in device pixels, which gives a line its width.
    box(colour, left, top, right, bottom, grow = 0) {
        const [x, y] = [Math.min(left, right), Math.min(top, bottom)].map((place, axis) =>
            clamp(Math.round(place * this.scale) - (grow >> 1), 0, this.size[axis] - grow),
        );
        this.context.fillStyle = colour;
        this.context.fillRect(
            x,
            y,
            Math.round(Math.abs(right - left) * this.scale) + grow,
            Math.round(Math.abs(bottom - top) * this.scale) + grow,
        );
    }

    line(colour, left, top, right, bottom, weight = 1) {
        this.box(colour, left, top, right, bottom, weight * this.hair);
    }

    fill(colour) {
        const { width, height } = this.cell;
        this.box(colour, 0, 0, width + 1 / this.scale, height + 1 / this.scale);
    }

    border(colour, depth) {
        const { width, height } = this.cell;
        this.box(colour, 0, 0, width, depth);
        this.box(colour, 0, height - depth, width, height);
        this.box(colour, 0, depth, depth, height - depth);
        this.box(colour, width - depth, depth, width, height - depth);
    }

    background(name) {
        this.fill(BACKGROUNDS[name]);
        if (name !== "checker") return;
        const { cell } = this;
        const side = Math.ceil(cell.height / 14);
        for (let y = 0; y < cell.height; y += side) {
            for (let x = y % (2 * side); x < cell.width; x += 2 * side) {
                this.box("#bbb", x, y, x + side, y + side);
            }
        }
    }

    art(sheet, direction, frame) {
        this.context.drawImage(...sheet.source(direction, frame), 0, 0, ...this.size);
    }

    // A frame's shape, in one colour.
    ghost(colour, sheet, direction, frame) {
        const { width, height } = this.cell;
        const layer = cellContext(this.cell);
        layer.drawImage(...sheet.source(direction, frame), 0, 0, width, height);
        Object.assign(layer, { globalCompositeOperation: "source-in", fillStyle: colour });
        layer.fillRect(0, 0, width, height);
        this.context.drawImage(layer.canvas, 0, 0, ...this.size);
    }

    // The line lies just inside the rectangle.
    rectangle(colour, x, y, width, height) {
        const { context, hair, scale } = this;
        const [left, top, right, bottom] = [x, y, x + width, y + height].map((place) =>
            Math.round(place * scale),
        );
        Object.assign(context, { strokeStyle: colour, lineWidth: hair });
        const half = hair / 2;
        context.strokeRect(left + half, top + half, right - left - hair, bottom - top - hair);
    }

    dot(colour, x, y) {
        const { context, hair, scale } = this;
        context.beginPath();
        context.arc(x * scale, y * scale, (scale > 3 * hair ? 5 : 3) * hair, 0, 2 * Math.PI);
        Object.assign(context, { fillStyle: colour, strokeStyle: "#000", lineWidth: 1.5 * hair });
        context.fill();
        context.stroke();
    }

    aimAt(mask) {
        const at = mask.indexOf(1);
        const { width } = this.cell;
        if (at >= 0) this.spot = { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 };
    }

    // `values` are each pixel's opacity, from 0 to 1.
    pixels(colour, values) {
        const layer = cellContext(this.cell);
        const image = layer.createImageData(this.cell.width, this.cell.height);
        for (let at = 0; at < values.length; at++) {
            if (!(values[at] > 0)) continue;
            image.data.set(colour, 4 * at);
            image.data[4 * at + 3] = 255 * values[at];
        }
        layer.putImageData(image, 0, 0);
        this.context.drawImage(layer.canvas, 0, 0, ...this.size);
    }

    // Pink is what only `own` covers, and blue what only `other` does.
    difference(own, other) {
        this.pixels(
            PINK,
            own.map((value, at) => value - other[at]),
        );
        this.pixels(
            BLUE,
            other.map((value, at) => value - own[at]),
        );
    }

    floor(colour = "#7dffb0b0") {
        const { pivot, width } = this.cell;
        this.line(colour, 0, pivot.y, width, pivot.y);
    }

    pivot() {
        const { pivot } = this.cell;
        const arm = (5 * this.hair) / this.scale;
        for (const [colour, weight] of [
            ["#000a", 3],
            ["#ffe066", 1],
        ]) {
            this.line(colour, pivot.x - arm, pivot.y, pivot.x + arm, pivot.y, weight);
            this.line(colour, pivot.x, pivot.y - arm, pivot.x, pivot.y + arm, weight);
        }
    }
}
