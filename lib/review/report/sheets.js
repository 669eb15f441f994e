// Sheets and their silhouettes. One of HD art takes hundreds of megabytes, so a sheet is decoded
// only while it is on show.
/* global byId, cellIndex, decodePiece, element, range, readPiece, remembered */
/* exported cellContext, showSheets, withThumbnail */

class Sheet {
    #pieces = [];
    #closed = false;
    #masks = new Map();
    #meanMasks = new Map();

    constructor(clip) {
        Object.assign(this, { clip, cell: clip.cell });
        this.loaded = this.#load();
    }

    // Pieces are read in turn, so that little is wasted on a clip that is only skipped.
    async #load() {
        const decoding = [];
        for (const name of this.clip.art.pieces) {
            if (this.#closed) break;
            const base64 = await readPiece(name);
            decoding.push(decodePiece(base64));
        }
        this.#pieces = await Promise.all(decoding);
        if (this.#closed) this.close();
    }

    close() {
        this.#closed = true;
        for (const piece of this.#pieces) piece.close();
        this.#masks.clear();
        this.#meanMasks.clear();
    }

    // As the source arguments of drawImage().
    source(direction, frame) {
        const { width, height } = this.cell;
        const { art } = this.clip;
        const index = cellIndex(this.clip, direction, frame);
        const row = Math.floor(index / art.columns);
        const piece = this.#pieces[Math.floor(row / art.rows)];
        return [piece, (index % art.columns) * width, (row % art.rows) * height, width, height];
    }

    // Four bytes for each pixel, row by row.
    rgba(direction, frame) {
        const { width, height } = this.cell;
        const context = cellContext(this.cell);
        context.drawImage(...this.source(direction, frame), 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
    }

    // 1 for each pixel of the silhouette, row by row.
    mask(direction, frame) {
        return remembered(this.#masks, direction + frame, () => {
            const { threshold } = this.clip;
            const rgba = this.rgba(direction, frame);
            const mask = new Uint8Array(rgba.length / 4);
            for (let at = 0; at < mask.length; at++) mask[at] = +(rgba[4 * at + 3] >= threshold);
            return mask;
        });
    }

    // For each pixel, the share of frames that cover it.
    meanMask(direction) {
        return remembered(this.#meanMasks, direction, () => {
            const { cell, frames } = this.clip;
            const counts = new Float32Array(cell.width * cell.height);
            for (const frame of range(frames)) {
                const mask = this.mask(direction, frame);
                for (let at = 0; at < mask.length; at++) counts[at] += mask[at];
            }
            return counts.map((count) => count / frames);
        });
    }

    // The same, pivot on pivot in another cell, and then moved.
    meanMaskIn(cell, direction, by = { x: 0, y: 0 }) {
        return cell.moved(this.meanMask(direction), by, this.cell);
    }
}

function cellContext({ width, height }) {
    return element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
}

const sheets = new Map(); // by clip
let latestRequest;

function notify(words) {
    Object.assign(byId("notice"), { textContent: words, hidden: !words });
}

// Gives the sheets of `clips`, and closes all others. It gives null if they cannot be loaded, or
// if the page has asked again in the meantime.
async function showSheets(clips) {
    for (const [clip, sheet] of sheets) {
        if (clips.includes(clip)) continue;
        sheet.close();
        sheets.delete(clip);
    }
    const request = clips.map((clip) => remembered(sheets, clip, () => new Sheet(clip)));
    latestRequest = request;
    const trouble = await Promise.all(request.map((sheet) => sheet.loaded)).then(
        () => "",
        (error) => error.message,
    );
    if (request !== latestRequest) return null;
    notify(trouble);
    return trouble ? null : request;
}

// Lends `draw` a species' thumbnail, as a sheet of one frame.
async function withThumbnail(kind, draw) {
    const sheet = new Sheet(kind.thumbnail);
    await sheet.loaded.then(
        () => draw(sheet),
        (error) => notify(error.message),
    );
    sheet.close();
}
