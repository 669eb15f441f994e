// Every species' silhouette in one direction. Each is zoomed to fit its tile, and has its pivot at
// the same place in the tile as all the others.
/* global byId, choose, chooseByArrows, compass, element, facing, nameOf, paintSilhouette,
   redrawWhatIsOnShow, shownScale, species, state, text, update, whenOnShow, withThumbnail,
   zoomText, zoomToFit */
/* exported showLineUp, startLineUp */

// As in compare.css. The default cell fits at 2×, with room to spare for pivots that differ.
const TILE = { width: 112, height: 128 };
const tilePivot = { x: pivotInTile("x", "width"), y: pivotInTile("y", "height") };
const cellsDiffer =
    new Set(species.map(({ reference }) => JSON.stringify(reference.cell))).size > 1;
let directionButtons = [];
let portraitButtons = [];

// It shares the tile out by the most that any cell needs on each side of its pivot.
function pivotInTile(axis, length) {
    const shares = species.map(({ reference: { cell } }) => cell.pivot[axis] / cell[length]);
    const [least, most] = [Math.min, Math.max].map((pick) => shares.reduce((a, b) => pick(a, b)));
    return (TILE[length] * most) / (most + 1 - least);
}

// How long the cell may be drawn, with its pivot on the tile's. A little is added for rounding.
function roomInTile(cell, axis, length) {
    const share = cell.pivot[axis] / cell[length];
    const room = (space, part) => (part > 0 ? space / part + 0.01 : Infinity);
    return Math.min(room(tilePivot[axis], share), room(TILE[length] - tilePivot[axis], 1 - share));
}

function paintPortrait(sheet, canvas, remark) {
    const { cell, clip } = sheet;
    const direction = facing(clip, state.direction);
    const zoom = zoomToFit(cell, roomInTile(cell, "x", "width"), roomInTile(cell, "y", "height"));
    paintSilhouette(canvas, cell, zoom, sheet.mask(direction, 0));
    const corner = (axis) => Math.round(tilePivot[axis] - cell.pivot[axis] * shownScale(zoom));
    Object.assign(canvas.style, { left: `${corner("x")}px`, top: `${corner("y")}px` });
    const remarks = [
        direction !== state.direction && direction.toUpperCase(),
        cellsDiffer && zoomText(zoom / clip.art.reduction),
    ];
    remark.textContent = remarks.filter(Boolean).join(" · ");
}

function portraitButton(kind) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const remark = text("small", "quiet", "");
    const button = element(
        "button",
        { onclick: () => update({ pair: [state.pair[0], kind] }) },
        element("span", { className: "portrait" }, canvas),
        nameOf(kind.name),
        remark,
    );
    whenOnShow(button, () => withThumbnail(kind, (sheet) => paintPortrait(sheet, canvas, remark)));
    return button;
}

function showLineUp(changes) {
    choose(directionButtons, directionButtons[compass.indexOf(state.direction)]);
    choose(portraitButtons, portraitButtons[state.pair[1].index]);
    if (["direction", "pivot", "floor"].some((key) => key in changes)) redrawWhatIsOnShow();
}

function startLineUp() {
    directionButtons = compass.map((direction) =>
        element("button", { onclick: () => update({ direction }) }, direction.toUpperCase()),
    );
    portraitButtons = species.map(portraitButton);
    byId("facing").append(...directionButtons);
    byId("silhouettes").append(...portraitButtons);
    chooseByArrows(byId("facing"));
    chooseByArrows(byId("silhouettes"), { grid: true });
}
