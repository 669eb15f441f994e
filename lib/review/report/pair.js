// Two species as silhouette-iou sees them: each reference clip as a long exposure, in black. Both
// stand pivot on pivot in one cell, in the directions that they share.
/* global INK, PAPER, Pen, byId, element, isResized, matchOf, sharedDirections, shownScale,
   state, text, zoomsOf */
/* exported paintSilhouette, showPair */

const LEAST_TILE_WIDTH = 64;
const MOST_TILE_SIDE = 170;

// With `other`, only what both cover is black.
function paintSilhouette(canvas, cell, zoom, mask, other) {
    const pen = new Pen(canvas, cell, zoom);
    pen.fill(PAPER);
    if (state.floor) pen.floor("#2e9e60");
    pen.pixels(INK, other ? mask.map((value, at) => Math.min(value, other[at])) : mask);
    if (other) pen.difference(mask, other);
    if (state.pivot) pen.pivot();
}

// On a narrow screen, a row of tiles takes two lines. A picture may be drawn too large and shrink
// to its tile, since the zoom that fits could leave half of the tile unused.
function layOutTiles(cell, count) {
    const room = byId("pair").clientWidth;
    const across = room / count >= LEAST_TILE_WIDTH ? count : Math.ceil(count / 2);
    const width = Math.min(room / across, MOST_TILE_SIDE);
    byId("pair").style.setProperty("--tiles", `repeat(${across}, minmax(0, ${width}px))`);
    const fills = (scale) =>
        cell.width * scale > 0.8 * width || cell.height * scale > 0.8 * MOST_TILE_SIDE;
    return zoomsOf(cell).find((zoom) => fills(shownScale(zoom))) ?? zoomsOf(cell).at(-1);
}

function tileRow({ name, className = "", remark, masksOf }, directions, cell, zoom) {
    const tiles = directions.map((direction) => {
        const label = direction.toUpperCase();
        const canvas = element("canvas", { role: "img", ariaLabel: `${name}, ${label}` });
        paintSilhouette(canvas, cell, zoom, ...masksOf(direction));
        return element("div", {}, text("span", "", label), canvas);
    });
    return [
        element("p", {}, text("b", className, name), remark && text("small", "quiet", remark)),
        element("div", { className: "tiles" }, ...tiles),
    ];
}

function overlaidRows(first, second, cell) {
    const [a, b] = [first.clip.kind, second.clip.kind];
    const over = (maskOf) => (direction) => [first.meanMaskIn(cell, direction), maskOf(direction)];
    const match = matchOf(first, second, isResized(a, b));
    return [
        {
            name: "Overlaid",
            remark: `Pivot on pivot. Pink is only in ${a.name}, and blue only in ${b.name}.`,
            masksOf: over((direction) => second.meanMaskIn(cell, direction)),
        },
        match.words && {
            name: "Best match",
            remark: `${match.words} The IoU is measured on this.`,
            masksOf: over((direction) => match.maskIn(cell, direction)),
        },
    ].filter(Boolean);
}

function showPair(first, second) {
    const cell = first.cell.union(second.cell);
    const shared = sharedDirections(first.clip, second.clip);
    const directionsOf = (sheet) => (shared.length ? shared : sheet.clip.compass);
    const count = Math.max(directionsOf(first).length, directionsOf(second).length);
    const zoom = layOutTiles(cell, count);
    const alone = (sheet, className) => {
        const masksOf = (direction) => [sheet.meanMaskIn(cell, direction)];
        const row = { name: sheet.clip.kind.name, className, masksOf };
        return tileRow(row, directionsOf(sheet), cell, zoom);
    };
    const overlaid = shared.length ? overlaidRows(first, second, cell) : [];
    byId("pair").replaceChildren(
        ...alone(first, "first"),
        ...alone(second, "second"),
        ...overlaid.flatMap((row) => tileRow(row, shared, cell, zoom)),
    );
}
