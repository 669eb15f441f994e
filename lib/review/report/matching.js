// Lays one species over another as silhouette-iou does, to show where they differ. The rule's own
// numbers are in verdicts.js.
/* global sharedDirections */
/* exported matchOf */

function overlapOf(sheet, other, direction, by) {
    const [mask, otherMask] = [sheet.meanMask(direction), other.meanMask(direction)];
    const { width, height, pivot } = sheet.cell;
    const left = pivot.x - other.cell.pivot.x + by.x;
    const top = pivot.y - other.cell.pivot.y + by.y;
    let sum = 0;
    for (let y = 0, at = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at++) {
            if (!mask[at]) continue;
            sum += Math.min(mask[at], other.cell.valueAt(otherMask, x - left, y - top));
        }
    }
    return sum;
}

// The move of `other` that covers most of `sheet`, of those that the rule tries.
function bestShift(sheet, other, directions) {
    const length = Math.min(sheet.clip.shift_step, other.clip.shift_step);
    const steps = [0, -1, 1, -2, 2].map((step) => step * length);
    const overlap = (by) =>
        directions.reduce((sum, direction) => sum + overlapOf(sheet, other, direction, by), 0);
    return steps
        .flatMap((y) => steps.map((x) => ({ x, y, overlap: overlap({ x, y }) })))
        .reduce((best, shift) => (shift.overlap > best.overlap ? shift : best));
}

function matchByShift(sheet, other, directions) {
    const { x, y } = bestShift(sheet, other, directions);
    const move = [
        x && `${Math.abs(x)} px ${x < 0 ? "left" : "right"}`,
        y && `${Math.abs(y)} px ${y < 0 ? "up" : "down"}`,
    ].filter(Boolean);
    return {
        words: move.length ? `Here ${other.clip.kind.name} is moved ${move.join(" and ")}.` : "",
        maskIn: (cell, direction) => other.meanMaskIn(cell, direction, { x, y }),
    };
}

// The silhouettes' centre, from the pivot, and their root mean square distance from that centre.
function spreadOf(sheet, directions) {
    const { width, pivot } = sheet.cell;
    let [mass, sumX, sumY, squares] = [0, 0, 0, 0];
    for (const direction of directions) {
        sheet.meanMask(direction).forEach((value, at) => {
            const x = (at % width) + 0.5 - pivot.x;
            const y = Math.floor(at / width) + 0.5 - pivot.y;
            mass += value;
            sumX += value * x;
            sumY += value * y;
            squares += value * (x * x + y * y);
        });
    }
    const [x, y] = [sumX / mass, sumY / mass];
    return { x, y, radius: Math.sqrt(squares / mass - x * x - y * y) };
}

function matchBySize(sheet, other, directions) {
    const [to, from] = [sheet, other].map((each) => spreadOf(each, directions));
    const ratio = from.radius / to.radius;
    const maskIn = (cell, direction) => {
        const mask = other.meanMask(direction);
        const source = (place, axis) =>
            Math.floor(
                other.cell.pivot[axis] +
                    from[axis] +
                    ratio * (place + 0.5 - cell.pivot[axis] - to[axis]),
            );
        return cell.map(new Float32Array(cell.width * cell.height), (_, x, y) =>
            other.cell.valueAt(mask, source(x, "x"), source(y, "y")),
        );
    };
    const [name, otherName] = [sheet, other].map(({ clip }) => clip.kind.name);
    return { words: `Here ${otherName} is scaled to the size of ${name}.`, maskIn };
}

let lastMatch; // one of HD art takes seconds

// `maskIn(cell, direction)` gives the mean silhouette of `other` once it is matched to `sheet`.
// `words` say how it was matched, and are empty if the two simply stand pivot on pivot.
function matchOf(sheet, other, resized) {
    const directions = sharedDirections(sheet.clip, other.clip);
    if (lastMatch?.sheet !== sheet || lastMatch.other !== other) {
        const match = (resized ? matchBySize : matchByShift)(sheet, other, directions);
        lastMatch = { ...match, sheet, other };
    }
    return lastMatch;
}
