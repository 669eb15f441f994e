// One clip: the rose, a close-up of the chosen direction, and that direction's film strip.
/* global Pen, atClip, badges, byId, choose, chooseByArrows, clamp, deviceScale, directionOnShow,
   element, eventsOn, frameAt, frameStart, listeners, markerOf, plural, range, reveal, showSheets,
   state, text, update, zoomText, zoomToFit, zoomsOf */
/* exported narrow, startClipView, step, toggle, zoomBy */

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
const HOLD_SECONDS = 0.75; // on the last frame of a clip that does not loop
// These follow views.css.
const ROSE_GAPS = 12;
const STAGE_GAP = 16;
const CAPTION_HEIGHT = 110;
const narrow = matchMedia("(max-width: 1000px)");

const closeUp = element("canvas", { role: "img" });
const caption = element("figcaption");
const hub = element("div", { id: "hub" });
let roseCells = [];
let stripCells = [];
let shown = null; // the sheet, marker and zooms that are drawn; they lag while a sheet decodes
let startedMs = 0;
let animation = 0;

function cellButton(onclick) {
    return element("button", { className: "cell", onclick }, element("canvas"), element("span"));
}

function paintCell(canvas, zoom, direction, frame) {
    const pen = new Pen(canvas, shown.sheet.cell, zoom);
    const marked = Boolean(state.marks && shown.marker?.covers(direction, frame));
    pen.background(state.background);
    if (state.edge) pen.border("#14aff080", 1);
    if (state.floor) pen.floor();
    pen.art(shown.sheet, direction, frame);
    if (marked) shown.marker.paint(pen, direction, frame);
    if (state.pivot) pen.pivot();
    return marked;
}

function paintButton(button, zoom, direction, frame, name, remark) {
    const marked = paintCell(button.firstChild, zoom, direction, frame);
    button.classList.toggle("marked", marked);
    button.lastChild.textContent = marked && remark ? `${name} ${remark}` : name;
}

function paintFrame() {
    const { frame, clip } = state;
    const direction = directionOnShow();
    clip.compass.forEach((view, at) =>
        paintButton(
            roseCells[at],
            shown.zooms.rose,
            view,
            frame,
            view.toUpperCase(),
            shown.marker?.label?.(view),
        ),
    );
    paintCell(closeUp, shown.zooms.closeUp, direction, frame);
    closeUp.ariaLabel = `${clip.id}, facing ${direction.toUpperCase()}`;
    hub.replaceChildren("frame", text("b", "", frame), `0 to ${clip.frames - 1}`);
    choose(stripCells, stripCells[frame]);
}

function paintStrip() {
    stripCells.forEach((button, frame) => {
        const name = [frame, ...eventsOn(state.clip, frame)].join(" ");
        paintButton(button, shown.zooms.strip, directionOnShow(), frame, name);
    });
}

function fitZooms({ cell, compass }) {
    // The zoom may have been chosen for another cell.
    const zooms = zoomsOf(cell);
    const chosen = state.zoom && clamp(state.zoom, zooms[0], zooms.at(-1));
    const { clientWidth: width, clientHeight } = byId("stage");
    const height = narrow.matches ? innerHeight * 0.8 : clientHeight;
    const fitCloseUp = (room) =>
        zoomToFit(cell, room, narrow.matches ? 280 : height - CAPTION_HEIGHT);
    if (byId("rose").hidden) {
        const zoom = chosen ?? fitCloseUp(width);
        return { rose: zoom, closeUp: zoom };
    }
    const roseRoom = narrow.matches ? width : 0.64 * width;
    const [rows, columns] = [0, 1].map(
        (axis) => new Set([2, ...compass.map((direction) => ROSE_PLACES[direction][axis])]).size,
    );
    const rose =
        chosen ??
        Math.min(
            zoomToFit(cell, (roseRoom - ROSE_GAPS) / 3, (height - ROSE_GAPS) / rows),
            fitCloseUp(width),
        );
    const roseWidth = (columns * cell.width * deviceScale(rose)) / devicePixelRatio + ROSE_GAPS;
    const closeUpRoom = narrow.matches ? width : width - roseWidth - STAGE_GAP;
    return { rose, closeUp: Math.max(rose, fitCloseUp(closeUpRoom)) };
}

function listClips(clip) {
    const focused = byId("clips").contains(document.activeElement);
    const buttons = clip.kind.clips.map((each) =>
        element(
            "button",
            { onclick: () => update(atClip(each)) },
            each.name,
            ...badges(each.findings),
        ),
    );
    const chosen = buttons[clip.kind.clips.indexOf(clip)];
    byId("clips").replaceChildren(...buttons);
    choose(buttons, chosen);
    if (focused) chosen.focus();
    byId("kind").textContent = clip.kind.name;
    byId("timing").textContent = [
        `${plural(clip.frames, "frame")} at ${clip.fps} fps${clip.durations_ms ? " on average" : ""}`,
        clip.loop ? "loops" : "plays once",
        clip.kind.flying ? "flying" : !clip.grounded && "not grounded",
        !clip.kind.subject && "only for comparison",
    ]
        .filter(Boolean)
        .join(" · ");
}

function listDirections({ compass }) {
    const focused = roseCells.includes(document.activeElement);
    roseCells = compass.map((direction) => {
        const button = cellButton(() => update({ direction }));
        button.style.gridArea = ROSE_PLACES[direction].join("/");
        return button;
    });
    byId("rose").replaceChildren(...roseCells, hub);
    byId("rose").hidden = compass.length === 1;
    if (focused) roseCells[0].focus();
}

function listFrames(clip) {
    const focused = stripCells.includes(document.activeElement);
    stripCells = range(clip.frames).map((frame) =>
        cellButton(() => update({ frame, playing: false })),
    );
    byId("strip").replaceChildren(...stripCells);
    if (focused) stripCells[0].focus();
}

function showCaption() {
    const { finding, clip } = state;
    const { width, height, pivot } = clip.cell;
    const onclick = () => update({ comparing: true, pair: [clip.kind, finding.twin] });
    caption.replaceChildren(
        text("b", "", `${clip.id} · ${directionOnShow().toUpperCase()}`),
        text(
            "span",
            "quiet",
            (state.marks && shown.marker?.legend) ||
                `${width}×${height}, pivot ${pivot.x},${pivot.y}`,
        ),
        finding?.twin ? element("button", { onclick }, "Compare the two") : "",
    );
}

function showControls() {
    byId("play").textContent = state.playing ? "Pause" : "Play";
    byId("background").value = state.background;
    for (const button of byId("overlays").children) button.ariaPressed = state[button.value];
}

// The frame follows from the clock, so a slow display drops frames and keeps the speed.
function tick() {
    const { frames, loop } = state.clip;
    const lap = frameStart(state.clip, frames) + (loop ? 0 : HOLD_SECONDS);
    const seconds = ((performance.now() - startedMs) / 1000) % lap;
    const frame = frameAt(state.clip, seconds);
    if (frame !== state.frame) {
        state.frame = frame;
        paintFrame();
    }
    animation = requestAnimationFrame(tick);
}

const chosenRoseCell = () => roseCells[state.clip.compass.indexOf(directionOnShow())];

function paintClip(sheet, twin) {
    const { finding } = state;
    const isSame = shown?.finding === finding && shown.sheet === sheet && shown.twin === twin;
    const marker = isSame ? shown.marker : markerOf(finding, sheet, twin);
    state.frame ??= marker?.frame ?? 0;
    if (sheet.clip !== shown?.sheet.clip) {
        listClips(sheet.clip);
        listDirections(sheet.clip);
        listFrames(sheet.clip);
    }
    const strip = zoomToFit(sheet.cell, Math.min(192, innerWidth / 5), innerHeight / 7);
    shown = { sheet, twin, marker, finding, zooms: { strip } };
    paintStrip();
    // The rose gets the room that the strip leaves.
    Object.assign(shown.zooms, fitZooms(sheet.clip));
    byId("zoom-fit").textContent = zoomText(shown.zooms.rose);
    choose(roseCells, chosenRoseCell());
    paintFrame();
    showCaption();
}

async function showClip(changes) {
    cancelAnimationFrame(animation);
    byId("clip-view").hidden = state.comparing;
    if (state.comparing) return;
    if ("frame" in changes || "playing" in changes || "comparing" in changes) {
        startedMs = performance.now() - 1000 * frameStart(state.clip, state.frame);
    }
    showControls();
    byId("clip-view").ariaBusy = true;
    const { clip, finding } = state;
    const sheets = await showSheets(finding?.twin ? [clip, finding.twin.reference] : [clip]);
    if (!sheets) return;

    paintClip(...sheets);
    reveal(byId("strip"), stripCells[state.frame]);
    if (changes.direction || changes.zoom) reveal(byId("stage"), chosenRoseCell());
    byId("clip-view").ariaBusy = false;
    cancelAnimationFrame(animation);
    if (state.playing) animation = requestAnimationFrame(tick);
}

function step(by) {
    update({ frame: (state.frame + by + state.clip.frames) % state.clip.frames, playing: false });
}

function zoomBy(by) {
    const zooms = zoomsOf(state.clip.cell);
    const at = zooms.findLastIndex((zoom) => zoom <= (state.zoom ?? shown?.zooms.rose));
    update({ zoom: zooms[clamp(at + by, 0, zooms.length - 1)] });
}

const toggle = (key) => update({ [key]: !state[key] });

function startClipView() {
    byId("close-up").append(closeUp, caption);
    for (const id of ["clips", "rose", "strip"]) chooseByArrows(byId(id));
    byId("play").onclick = () => toggle("playing");
    byId("step-back").onclick = () => step(-1);
    byId("step-on").onclick = () => step(1);
    byId("zoom-out").onclick = () => zoomBy(-1);
    byId("zoom-in").onclick = () => zoomBy(1);
    byId("zoom-fit").onclick = () => update({ zoom: null });
    byId("background").onchange = ({ target }) => update({ background: target.value });
    for (const button of byId("overlays").children) button.onclick = () => toggle(button.value);
    listeners.push(showClip);
}
