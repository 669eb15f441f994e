// The close-up: the chosen cell at the chosen zoom, in a pane that scrolls, and its caption.
/* global ARROWS, PASSES, byId, clamp, directionOnShow, element, eventsOn, ghostsOf, hintOf, nameOf,
   paintCell, shownScale, state, summaryOf, tracksOf, update, zoomText, zoomToFit, zoomsOf */
/* exported fitCloseUp, paintCloseUp, showCaption, startCloseUp, zoomBy */

const pane = byId("pane");
const closeUp = pane.firstElementChild;
let closeUpZoom = 1;
let panned = false; // the reader has chosen which part of the cell is in the pane

// The zoom may have been chosen for another cell.
function chosenZoom(cell) {
    const zooms = zoomsOf(cell);
    return state.zoom && clamp(state.zoom, zooms[0], zooms.at(-1));
}

function zoomBy(by) {
    const zooms = zoomsOf(state.clip.cell);
    const from = chosenZoom(state.clip.cell) ?? closeUpZoom;
    const at = zooms.findLastIndex((zoom) => zoom <= from);
    update({ zoom: zooms[clamp(at + by, 0, zooms.length - 1)] });
}

function keyItem(shape, colour, words) {
    const swatch = element("i");
    swatch.style.color = colour;
    return element("span", { className: shape }, swatch, words);
}

function placeText(place) {
    if (!place) return "not in this frame";
    const [x, y, width, height] = place;
    return `${width ? `${width}×${height} at ` : ""}${x}, ${y}`;
}

// The part of the caption that changes with the frame.
function nameFrame({ sheet, pass }) {
    const { clip, frame } = state;
    const lacks = state.pass !== "color" && !pass;
    byId("frame-name").textContent = [
        `frame ${frame}`,
        clip.durations_ms && `${Math.round(clip.durations_ms[frame])} ms`,
        ...eventsOn(clip, frame),
        (pass || lacks) && `${lacks ? "no " : ""}${PASSES[state.pass].toLowerCase()} pass`,
    ]
        .filter(Boolean)
        .join(" · ");
    const { boxes, points } = tracksOf(sheet, directionOnShow(), frame);
    const track = (shape) => (each) =>
        keyItem(shape, each.colour, `${each.name} ${placeText(each.place)}`);
    byId("key").replaceChildren(
        ...ghostsOf(clip, frame).map(({ step, colour, frame }) =>
            keyItem("ghost", colour, `${step < 0 ? "before" : "after"}: frame ${frame}`),
        ),
        ...boxes.map(track("box")),
        ...points.map(track("point")),
    );
}

function showCaption(shown) {
    const { finding, clip } = state;
    const { width, height, pivot } = clip.cell;
    const trouble = (state.points || state.boxes) && clip.track_trouble;
    const passTrouble = clip.pass_troubles[state.pass];
    byId("cell-name").replaceChildren(nameOf(`${clip.id} · ${directionOnShow().toUpperCase()}`));
    byId("legend").textContent =
        (trouble && `Points and boxes are missing: ${trouble}.`) ||
        (passTrouble && `This pass is missing: ${passTrouble}.`) ||
        (state.marks && shown.marker?.legend) ||
        `${width}×${height}, pivot ${pivot.x},${pivot.y}`;
    byId("compare-twin").hidden = !finding?.twin;
    byId("chosen").hidden = byId("chosen-steps").hidden = !finding;
    byId("chosen").className = finding?.severity ?? "";
    byId("chosen").replaceChildren(...(finding ? [...summaryOf(finding), hintOf(finding)] : []));
    nameFrame(shown);
}

// Gives the spot that is at fault, if there is one.
function paintCloseUp(shown) {
    const direction = directionOnShow();
    closeUp.ariaLabel = `${state.clip.id}, facing ${direction.toUpperCase()}`;
    nameFrame(shown);
    return paintCell(shown, closeUp, closeUpZoom, direction, state.frame).spot;
}

// Null for an empty frame.
function middleOfSprite({ sheet }) {
    const bounds = sheet.cell.boundsOf(sheet.mask(directionOnShow(), state.frame));
    return bounds && { x: bounds[0] + bounds[2] / 2, y: bounds[1] + bounds[3] / 2 };
}

// A new zoom centres the pane on the fault, or else on the sprite. Once the reader has panned, the
// pane stays on the same pixel of art until it is told to `aim` again.
function fitCloseUp(shown, aim) {
    const { cell } = shown.sheet;
    const middle = {
        x: (cell.width * (pane.scrollLeft + pane.clientWidth / 2)) / pane.scrollWidth,
        y: (cell.height * (pane.scrollTop + pane.clientHeight / 2)) / pane.scrollHeight,
    };
    const before = closeUpZoom;
    closeUpZoom = chosenZoom(cell) ?? zoomToFit(cell, pane.offsetWidth, pane.offsetHeight);
    byId("zoom-fit").textContent = zoomText(closeUpZoom);
    const spot = paintCloseUp(shown);
    const overflows = pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight;
    pane.classList.toggle("overflows", overflows);
    if (aim || !overflows) panned = false;
    if (!overflows || (!aim && closeUpZoom === before)) return;
    const { x, y } = panned ? middle : (spot ?? middleOfSprite(shown) ?? middle);
    const scale = shownScale(closeUpZoom);
    pane.scrollTo(x * scale - pane.clientWidth / 2, y * scale - pane.clientHeight / 2);
}

// A finger scrolls the pane by itself.
function dragPane(event) {
    if (event.pointerType === "touch" || event.button) return;
    const [left, top] = [pane.scrollLeft + event.clientX, pane.scrollTop + event.clientY];
    closeUp.setPointerCapture(event.pointerId);
    closeUp.onpointermove = (move) => pane.scrollTo(left - move.clientX, top - move.clientY);
    closeUp.onpointerup = closeUp.onpointercancel = () => (closeUp.onpointermove = null);
}

function startCloseUp() {
    closeUp.onpointerdown = dragPane;
    for (const type of ["pointerdown", "wheel"]) {
        pane.addEventListener(type, () => (panned = true), { passive: true });
    }
    pane.onkeydown = ({ key }) => (panned ||= key in ARROWS);
    byId("compare-twin").onclick = () =>
        update({ comparing: true, pair: [state.clip.kind, state.finding.twin] });
}
