// The rose: a clip in all its directions, each on the side of a compass that it faces.
/* global byId, choose, chooseByArrows, clamp, directionOnShow, element, keepingFocus, narrow,
   paintCell, shownScale, state, text, update, zoomToFit */
/* exported fitRose, listDirections, paintRose, startRose */

// As row and column. The hub is at 2, 2.
const ROSE_PLACES = {
    nw: [1, 1],
    n: [1, 2],
    ne: [1, 3],
    w: [2, 1],
    e: [2, 3],
    sw: [3, 1],
    s: [3, 2],
    se: [3, 3],
};
// These follow clip.css.
const ROSE_GAPS = 10;
const STAGE_GAP = 12;
const ROSE_SHARE = 0.6; // of the stage's width, at most
const LEAST_ROSE_WIDTH = 160;

const hub = element("div", { id: "hub" });
let roseCells = [];
let roseZoom;

function listDirections({ compass }) {
    roseCells = compass.map((direction) => {
        const onclick = () => update({ direction });
        const label = element("span", { className: "label" }, element("span"));
        const button = element("button", { className: "cell", onclick }, element("canvas"), label);
        button.style.gridArea = ROSE_PLACES[direction].join("/");
        return button;
    });
    keepingFocus(byId("rose"), [...roseCells, hub]);
    byId("rose").hidden = compass.length === 1;
}

// Beside the close-up, the rose gives way as the close-up is zoomed in.
function roomForRose(cell) {
    if (narrow.matches) return [byId("strip").clientWidth, innerHeight];
    const { clientWidth: width, clientHeight: height } = byId("stage");
    const spare = width - STAGE_GAP - cell.width * shownScale(state.zoom ?? 0);
    return [clamp(spare, LEAST_ROSE_WIDTH, ROSE_SHARE * width), height];
}

function fitRose({ cell, compass }) {
    const [width, height] = roomForRose(cell).map((length) => length - ROSE_GAPS);
    const rows = new Set([2, ...compass.map((direction) => ROSE_PLACES[direction][0])]).size;
    roseZoom = zoomToFit(cell, width / 3, height / rows);
}

function paintRose(shown) {
    const { clip, frame } = state;
    clip.compass.forEach((direction, at) => {
        const button = roseCells[at];
        const { marked } = paintCell(shown, button.firstChild, roseZoom, direction, frame);
        const remark = marked && shown.marker.label?.(direction);
        button.classList.toggle("marked", marked);
        button.lastChild.firstChild.textContent = [direction.toUpperCase(), remark]
            .filter(Boolean)
            .join(" ");
    });
    hub.replaceChildren("frame", text("b", "", frame), `0 to ${clip.frames - 1}`);
    choose(roseCells, roseCells[clip.compass.indexOf(directionOnShow())]);
}

const startRose = () => chooseByArrows(byId("rose"), { grid: true });
