// One cell of a clip, with all that is drawn under and over it. `shown` is what clip_view.js has
// loaded: the clip's `sheet`, that of the chosen `pass` if it has one, and the finding's `marker`.
/* global Pen, cellIndex, isOn, state */
/* exported ghostsOf, paintCell, tracksOf */

const GHOSTS = [
    { step: -1, colour: "#ff9a3d" },
    { step: 1, colour: "#4de1ff" },
];
const BOX_COLOURS = ["#ffffff", "#ff6b6b", "#6bd0ff", "#ffb347", "#c9a0ff"];
const POINT_COLOURS = ["#5dff5d", "#ff8ad8", "#4de1ff", "#ffb347"];

// The onion skin: the frames before and after this one. Only a loop wraps.
function ghostsOf({ frames, loop }, frame) {
    if (!isOn("onion")) return [];
    return GHOSTS.map(({ step, colour }) => ({
        step,
        colour,
        frame: loop ? (frame + step + frames) % frames : frame + step,
    })).filter((ghost) => ghost.frame >= 0 && ghost.frame < frames && ghost.frame !== frame);
}

// The boxes and points that are turned on. `place` is [x, y] or [x, y, width, height], in pixels
// from the pivot, or null if this frame does not have it.
function tracksOf(sheet, direction, frame) {
    const { clip, cell } = sheet;
    const inCell = ({ name, cells }) => ({ name, place: cells[cellIndex(clip, direction, frame)] });
    const coloured = (tracks, colours) =>
        tracks.map((track, at) => ({ ...track, colour: colours[at % colours.length] }));
    const body = () => {
        const bounds = cell.boundsOf(sheet.mask(direction, frame));
        const origin = [cell.pivot.x, cell.pivot.y, 0, 0];
        return { name: "body", place: bounds?.map((length, at) => length - origin[at]) ?? null };
    };
    return {
        boxes: state.boxes ? coloured([body(), ...clip.boxes.map(inCell)], BOX_COLOURS) : [],
        points: state.points ? coloured(clip.points.map(inCell), POINT_COLOURS) : [],
    };
}

function paintTracks(pen, { boxes, points }) {
    const inCell = ([x, y, ...size]) => [x + pen.cell.pivot.x, y + pen.cell.pivot.y, ...size];
    for (const { colour, place } of boxes) if (place) pen.rectangle(colour, ...inCell(place));
    for (const { colour, place } of points) if (place) pen.dot(colour, ...inCell(place));
}

// Says whether the cell is `marked`, and the `spot` that is at fault if the marker knows one.
function paintCell(shown, canvas, zoom, direction, frame, { onion = true } = {}) {
    const { sheet, pass, marker } = shown;
    const pen = new Pen(canvas, sheet.cell, zoom);
    const marked = Boolean(state.marks && marker?.covers(direction, frame));
    pen.background(state.background);
    if (state.edge) pen.border("#14aff080", 1);
    if (state.floor) pen.floor();
    for (const ghost of onion ? ghostsOf(sheet.clip, frame) : []) {
        pen.ghost(`${ghost.colour}99`, sheet, direction, ghost.frame);
    }
    pen.art(pass ?? sheet, direction, frame);
    if (marked) marker.paint(pen, direction, frame);
    paintTracks(pen, tracksOf(sheet, direction, frame));
    if (state.pivot) pen.pivot();
    return { marked, spot: pen.spot };
}
