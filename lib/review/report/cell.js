// A cell's size and pivot, and what can be done with values for its pixels, which lie row by row.
// Each clip has a cell of its own.
/* exported Cell */

class Cell {
    constructor({ width, height, pivot }) {
        Object.assign(this, { width, height, pivot });
    }

    // The least cell that holds both, pivot on pivot.
    union(other) {
        const most = (length) => Math.max(length(this), length(other));
        const pivot = { x: most((cell) => cell.pivot.x), y: most((cell) => cell.pivot.y) };
        return new Cell({
            width: pivot.x + most((cell) => cell.width - cell.pivot.x),
            height: pivot.y + most((cell) => cell.height - cell.pivot.y),
            pivot,
        });
    }

    valueAt(values, x, y) {
        const { width, height } = this;
        return x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x] : 0;
    }

    map(values, visit) {
        const { width, height } = this;
        const mapped = new values.constructor(width * height);
        for (let y = 0, at = 0; y < height; y++) {
            for (let x = 0; x < width; x++, at++) mapped[at] = visit(values[at], x, y);
        }
        return mapped;
    }

    // The values of the cell `from`, laid pivot on pivot in this one, and then moved.
    moved(values, by, from = this) {
        const left = this.pivot.x - from.pivot.x + by.x;
        const top = this.pivot.y - from.pivot.y + by.y;
        const moved = new values.constructor(this.width * this.height);
        const [start, end] = [Math.max(0, -left), Math.min(from.width, this.width - left)];
        const bottom = Math.min(from.height, this.height - top);
        for (let y = Math.max(0, -top); start < end && y < bottom; y++) {
            const row = values.subarray(y * from.width + start, y * from.width + end);
            moved.set(row, (y + top) * this.width + left + start);
        }
        return moved;
    }

    // The mask with a rim of one pixel.
    grown(mask) {
        const { width, height } = this;
        const grown = new Uint8Array(mask.length);
        for (let at = mask.indexOf(1); at >= 0; at = mask.indexOf(1, at + 1)) {
            const [x, y] = [at % width, Math.floor(at / width)];
            const [left, right] = [Math.max(0, x - 1), Math.min(width, x + 2)];
            for (let row = Math.max(0, y - 1); row < Math.min(height, y + 2); row++) {
                grown.fill(1, row * width + left, row * width + right);
            }
        }
        return grown;
    }

    reflected(values) {
        return this.map(values, (_, x, y) => this.valueAt(values, 2 * this.pivot.x - 1 - x, y));
    }

    outlineOf(mask) {
        const at = (x, y) => this.valueAt(mask, x, y);
        return this.map(
            mask,
            (inside, x, y) =>
                inside && !(at(x - 1, y) && at(x + 1, y) && at(x, y - 1) && at(x, y + 1)),
        );
    }

    // As x, y, width and height, or null for a blank.
    boundsOf(mask) {
        const first = mask.indexOf(1);
        if (first < 0) return null;
        const [top, bottom] = [Math.floor(first / this.width), this.bottomOf(mask)];
        let [left, right] = [this.width, 0];
        for (let y = top; y < bottom; y++) {
            const row = mask.subarray(y * this.width, (y + 1) * this.width);
            if (!row.includes(1)) continue;
            left = Math.min(left, row.indexOf(1));
            right = Math.max(right, row.lastIndexOf(1) + 1);
        }
        return [left, top, right - left, bottom - top];
    }

    // The pixel corner under the lowest pixel, or 0 for a blank.
    bottomOf(mask) {
        return Math.floor(mask.lastIndexOf(1) / this.width) + 1;
    }
}
