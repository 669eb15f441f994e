// Sheets, decoded when first shown, and their silhouettes. A sheet has a row for each direction.
/* global cell, data, directions, element, pivot, range */
/* exported bestShift, bottomOf, cellContext, loadSheet, mapPixels, moved, outlineOf, reflected */

const SHEETS_KEPT = 24;
const sheets = new Map();

class Sheet {
    #masks = new Map();
    #meanMasks = new Map();

    constructor(clip, image) {
        Object.assign(this, { clip, image });
    }

    // As the source arguments of drawImage().
    source(direction, frame) {
        return [
            this.image,
            frame * cell.width,
            directions.indexOf(direction) * cell.height,
            cell.width,
            cell.height,
        ];
    }

    // 1 for each pixel of the silhouette, row by row.
    mask(direction, frame) {
        return remembered(this.#masks, direction + frame, () => {
            const context = cellContext();
            context.drawImage(...this.source(direction, frame), 0, 0, cell.width, cell.height);
            const rgba = context.getImageData(0, 0, cell.width, cell.height).data;
            return new Uint8Array(rgba.length / 4).map(
                (_, at) => rgba[4 * at + 3] >= data.threshold,
            );
        });
    }

    // For each pixel, the share of frames that cover it.
    meanMask(direction) {
        return remembered(this.#meanMasks, direction, () => {
            const masks = range(this.clip.frames).map((frame) => this.mask(direction, frame));
            return Float32Array.from(
                masks[0],
                (_, at) => masks.reduce((sum, mask) => sum + mask[at], 0) / masks.length,
            );
        });
    }
}

function remembered(map, key, make) {
    if (!map.has(key)) map.set(key, make());
    return map.get(key);
}

function cellContext() {
    return element("canvas", cell).getContext("2d", { willReadFrequently: true });
}

function loadSheet(clip) {
    if (sheets.size >= SHEETS_KEPT && !sheets.has(clip)) sheets.delete(sheets.keys().next().value);
    return remembered(sheets, clip, async () => {
        const image = element("img", { src: `data:image/png;base64,${clip.png}` });
        await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
        return new Sheet(clip, image);
    });
}

function valueAt(values, x, y) {
    return x >= 0 && y >= 0 && x < cell.width && y < cell.height ? values[y * cell.width + x] : 0;
}

const mapPixels = (values, visit) =>
    values.map((value, at) => visit(value, at % cell.width, Math.floor(at / cell.width)));
const moved = (values, by) => mapPixels(values, (_, x, y) => valueAt(values, x - by.x, y - by.y));
const reflected = (values) =>
    mapPixels(values, (_, x, y) => valueAt(values, 2 * pivot.x - 1 - x, y));

function outlineOf(mask) {
    return mapPixels(
        mask,
        (inside, x, y) =>
            inside &&
            !(
                valueAt(mask, x - 1, y) &&
                valueAt(mask, x + 1, y) &&
                valueAt(mask, x, y - 1) &&
                valueAt(mask, x, y + 1)
            ),
    );
}

// The pixel corner under the lowest pixel, or 0 for a blank.
const bottomOf = (mask) => Math.floor(mask.lastIndexOf(1) / cell.width) + 1;

function overlapOf(mask, other, by) {
    let sum = 0;
    for (let y = 0, at = 0; y < cell.height; y++) {
        for (let x = 0; x < cell.width; x++, at++) {
            if (mask[at]) sum += Math.min(mask[at], valueAt(other, x - by.x, y - by.y));
        }
    }
    return sum;
}

// The move of `other` that covers most of `sheet`, of those that silhouette-iou tries.
function bestShift(sheet, other) {
    const steps = [0, -1, 1, -2, 2].map((step) => step * data.shift_step);
    const overlap = (by) =>
        directions.reduce(
            (sum, direction) =>
                sum + overlapOf(sheet.meanMask(direction), other.meanMask(direction), by),
            0,
        );
    return steps
        .flatMap((y) => steps.map((x) => ({ x, y, overlap: overlap({ x, y }) })))
        .reduce((best, shift) => (shift.overlap > best.overlap ? shift : best));
}
