// How each rule's finding is shown on the art. A marker gives:
//   legend                        what the marks mean
//   covers(direction, frame)      whether that cell is at fault
//   paint(pen, direction, frame)  the marks of such a cell
//   label(direction)              optional: words to put beside the direction's name
//   frame, direction              optional: the cell to show if the finding names no frame
/* global INK, PINK, matchOf, mirrorOf, range, remembered */
/* exported markerOf */

const WASH = "#ff2e9a50";
const WHITE = [255, 255, 255];

// A clip that plays asks for the same cells again and again.
function onceForEachCell(find) {
    const found = new Map();
    return (direction, frame) => remembered(found, direction + frame, () => find(direction, frame));
}

// A few pixels at an edge are easily missed, so they get a white rim.
function paintRimmed(pen, pixels) {
    pen.pixels(WHITE, pen.cell.grown(pixels));
    pen.pixels(PINK, pixels);
    pen.aimAt(pixels);
}

function markEdge(finding, sheet) {
    const { cell } = sheet;
    const depth = Math.ceil(finding.limit);
    const isNearEdge = (x, y) => Math.min(x, y, cell.width - 1 - x, cell.height - 1 - y) < depth;
    const tooClose = onceForEachCell((direction, frame) =>
        cell.map(sheet.mask(direction, frame), (inside, x, y) => inside && isNearEdge(x, y)),
    );
    return {
        legend: `The pink pixels are within ${depth} px of the edge, which must stay blank.`,
        covers: (direction, frame) => tooClose(direction, frame).includes(1),
        paint(pen, direction, frame) {
            pen.border("#ff2e9a28", depth);
            paintRimmed(pen, tooClose(direction, frame));
        },
    };
}

// The art ends at the edge of its source frame, so the cut is its outermost line on that side.
function markCut(finding, sheet) {
    const { cell } = sheet;
    const side = finding.message.match(/left|right|top/)[0];
    const reach = (x, y) => ({ left: cell.width - x, right: x + 1, top: cell.height - y })[side];
    const mask = Uint16Array.from(sheet.mask(finding.direction, finding.frame));
    const reaches = cell.map(mask, (inside, x, y) => inside && reach(x, y));
    const furthest = reaches.reduce((a, b) => Math.max(a, b));
    const pixels = reaches.map((each) => each === furthest);
    return {
        legend: `The pink pixels are on the ${side} edge of the source frame.`,
        covers: (direction, frame) => direction === finding.direction && frame === finding.frame,
        paint: (pen) => paintRimmed(pen, pixels),
    };
}

function markEmpty(finding, sheet) {
    return {
        legend: "The pink frames are empty.",
        covers: (direction, frame) => !sheet.mask(direction, frame).includes(1),
        label: () => "empty",
        paint: (pen) => pen.fill(WASH),
    };
}

function markFloor(finding, sheet) {
    const { cell, directions, frames, shift_step: thickness } = sheet.clip;
    const depths = range(frames).map((frame) =>
        directions.reduce((sum, view) => sum + cell.bottomOf(sheet.mask(view, frame)), 0),
    );
    return {
        legend: "The lowest pixels are pink. The band is their distance from the green floor line.",
        frame: depths.indexOf(Math.max(...depths)),
        covers: (direction, frame) => sheet.mask(direction, frame).includes(1),
        paint(pen, direction, frame) {
            const mask = sheet.mask(direction, frame);
            const bottom = cell.bottomOf(mask);
            pen.box(WASH, 0, bottom, cell.width, cell.pivot.y);
            pen.floor();
            const lowest = cell.map(mask, (inside, x, y) => inside && y >= bottom - thickness);
            pen.pixels(PINK, lowest);
            pen.aimAt(lowest);
        },
    };
}

function markAxis(finding, sheet) {
    const { cell, directions } = sheet.clip;
    const { pivot } = cell;
    // The finding has the distance, but not the side.
    const lean = directions.reduce((total, direction) => {
        const mask = sheet.meanMask(direction);
        const sum = (values) => values.reduce((a, b) => a + b);
        return (
            total +
            sum(cell.map(mask, (value, x) => value * (x + 0.5 - pivot.x))) / (sum(mask) || 1)
        );
    }, 0);
    const axis = pivot.x + Math.sign(lean) * finding.value;
    return {
        legend: "The sprite turns around the pink line. It should turn around the yellow line.",
        covers: () => true,
        paint(pen) {
            pen.box(WASH, pivot.x, 0, axis, cell.height);
            pen.line("#ffe066", pivot.x, 0, pivot.x, cell.height);
            pen.line(`rgb(${PINK})`, axis, 0, axis, cell.height);
        },
    };
}

function markViews(finding, sheet, legend, labels = {}) {
    return {
        legend,
        covers: (direction) => direction in labels || direction === finding.direction,
        label: (direction) => labels[direction],
        paint: (pen, direction, frame) =>
            pen.pixels(PINK, sheet.cell.outlineOf(sheet.mask(direction, frame))),
    };
}

function markDisorder(finding, sheet) {
    const labels = Object.entries(finding.faces ?? {}).map(([filed, faces]) => [
        filed,
        `faces ${faces.toUpperCase()}`,
    ]);
    return markViews(
        finding,
        sheet,
        "The outlined directions face the wrong way.",
        Object.fromEntries(labels),
    );
}

function markCopies(finding, sheet) {
    const labels = Object.entries(finding.copies).map(([copy, of]) => [
        copy,
        `= ${of.toUpperCase()}`,
    ]);
    return markViews(
        finding,
        sheet,
        "The outlined directions have the same pixels.",
        Object.fromEntries(labels),
    );
}

function markShift(finding, sheet) {
    if (!finding.moves) return markViews(finding, sheet, "The outlined direction is out of place.");
    const { cell } = sheet;
    return {
        legend: "The pink outline shows where the sprite should be.",
        covers: (direction) => direction in finding.moves,
        paint: (pen, direction, frame) =>
            pen.pixels(
                PINK,
                cell.outlineOf(cell.moved(sheet.mask(direction, frame), finding.moves[direction])),
            ),
    };
}

function markMirror(finding, sheet) {
    return {
        legend:
            "This direction is laid over a mirror image of its partner, for the whole clip. Pink " +
            "is only in this direction, and blue only in the partner.",
        covers: (direction) => [direction, mirrorOf(direction)].includes(finding.direction),
        paint: (pen, direction) =>
            pen.difference(
                sheet.meanMask(direction),
                sheet.cell.reflected(sheet.meanMask(mirrorOf(direction))),
            ),
    };
}

function markLookalike(finding, sheet, twin) {
    const match = matchOf(sheet, twin, finding.resized);
    return {
        legend:
            `Pink is only in ${sheet.clip.kind.name}, and blue only in ${finding.twin.name}. ` +
            match.words,
        covers: (direction) => twin.clip.compass.includes(direction),
        paint(pen, direction) {
            pen.pixels(
                INK,
                sheet.meanMask(direction).map((value) => 0.7 * value),
            );
            pen.difference(sheet.meanMask(direction), match.maskIn(sheet.cell, direction));
        },
    };
}

// The rule counts colours as one if they agree in the top 5 bits of each channel.
function markStrays(finding, sheet) {
    const binOf = (colour) => colour & 0xf8f8f8;
    const bins = new Set(finding.strays.map(binOf));
    const straysIn = onceForEachCell((direction, frame) => {
        const rgba = sheet.rgba(direction, frame);
        const colourAt = (at) => (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
        return sheet
            .mask(direction, frame)
            .map((inside, at) => inside && bins.has(binOf(colourAt(4 * at))));
    });
    const countIn = (direction, frame) => straysIn(direction, frame).reduce((a, b) => a + b);
    const { direction, frame } = sheet.clip.compass
        .flatMap((direction) => range(sheet.clip.frames).map((frame) => ({ direction, frame })))
        .map((cell) => ({ ...cell, count: countIn(cell.direction, cell.frame) }))
        .reduce((worst, cell) => (cell.count > worst.count ? cell : worst));
    return {
        legend: "The pink pixels are off the palette. Turn Marks off to see their colours.",
        direction,
        frame,
        covers: (...cell) => straysIn(...cell).includes(1),
        paint(pen, ...cell) {
            pen.pixels(PINK, straysIn(...cell));
            pen.aimAt(straysIn(...cell));
        },
    };
}

// For a finding that lists its own pixels.
function markSpots(finding, sheet) {
    const { cell } = sheet;
    const spotsIn = (direction, frame) =>
        finding.marks.filter((spot) => spot.direction === direction && spot.frame === frame);
    const holds = (spot, x, y) =>
        x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height;
    const outlined = finding.marks.every((spot) => spot.outline);
    return {
        legend: outlined ? "The frames at fault are outlined." : "The pixels at fault are pink.",
        frame: finding.marks[0].frame,
        covers: (direction, frame) => spotsIn(direction, frame).length > 0,
        paint(pen, direction, frame) {
            const spots = spotsIn(direction, frame);
            const pixels = cell.map(cell.outlineOf(sheet.mask(direction, frame)), (outer, x, y) =>
                spots.some((spot) => holds(spot, x, y) && (outer || !spot.outline)),
            );
            if (outlined) pen.pixels(PINK, pixels);
            else paintRimmed(pen, pixels);
        },
    };
}

const MARKERS = {
    "edge-clearance": (finding, sheet) => (finding.cut ? markCut : markEdge)(finding, sheet),
    "empty-cell": markEmpty,
    "floor-line": markFloor,
    "rose-centering": markAxis,
    "mirror-pairs": (finding, sheet) =>
        (finding.lopsided ? markMirror : markDisorder)(finding, sheet),
    "direction-order": markDisorder,
    "direction-shift": markShift,
    "duplicate-direction": markCopies,
    palette: markStrays,
    "silhouette-iou": markLookalike,
};

// `twin` is the sheet of the species that the finding compares this one with, if it does.
const markerOf = (finding, sheet, twin) =>
    (finding?.marks.length ? markSpots : MARKERS[finding?.rule])?.(finding, sheet, twin);
