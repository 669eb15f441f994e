// One clip: loads its art, lays out the rose, the close-up and the strip, and plays them.
/* global byId, fitCloseUp, fitRose, followFrame, frameAt, frameStart, listClips, listDirections,
   listFrames, listeners, markerOf, narrow, paintCloseUp, paintRose, paintStrip, recordAddress,
   showCaption, showControls, showSheets, startCloseUp, startControls, startRose, startStrip,
   state */
/* exported startClipView */

const HOLD_SECONDS = 0.75; // on the last frame of a clip that does not loop

let shown = null; // the sheets and the marker that are drawn; they lag while a sheet decodes
let findingIsNew = false; // it was chosen, and has not been drawn yet
let startedMs = 0;
let animation = 0;

// The frame follows from the clock, so a slow display drops frames and keeps the speed.
function tick() {
    const { frames, loop } = state.clip;
    const lap = frameStart(state.clip, frames) + (loop ? 0 : HOLD_SECONDS);
    const seconds = ((performance.now() - startedMs) / 1000) % lap;
    const frame = frameAt(state.clip, seconds);
    if (frame !== state.frame) {
        state.frame = frame;
        paintRose(shown);
        paintCloseUp(shown);
        followFrame();
    }
    animation = requestAnimationFrame(tick);
}

// Null if the art cannot be loaded, or the page has moved on.
async function loadClip({ clip, finding, pass: passName }) {
    const wanted = [clip, finding?.twin?.reference, clip.passes[passName]];
    const sheets = await showSheets(wanted.filter(Boolean));
    if (!sheets) return null;
    const [sheet, twin, pass] = wanted.map((each) => sheets.find((one) => one.clip === each));
    const isSame = shown?.finding === finding && shown.sheet === sheet && shown.twin === twin;
    const marker = isSame ? shown.marker : markerOf(finding, sheet, twin);
    return { sheet, twin, pass, finding, marker };
}

function goToWorstCell(marker) {
    state.frame = marker?.frame ?? 0;
    state.direction = marker?.direction ?? state.direction;
    recordAddress();
}

// Each part gets the room that those before it leave.
function paintClip(loaded) {
    const { clip } = loaded.sheet;
    const speciesIsNew = clip.kind !== shown?.sheet.clip.kind;
    if (clip !== shown?.sheet.clip) {
        listClips(clip);
        listDirections(clip);
        listFrames(clip);
    }
    shown = loaded;
    paintStrip(shown);
    followFrame();
    fitRose(clip);
    paintRose(shown);
    showCaption(shown);
    fitCloseUp(shown, findingIsNew || speciesIsNew);
    if (findingIsNew && narrow.matches) {
        byId(byId("link-notice").hidden ? "close-up" : "link-notice").scrollIntoView();
    }
    findingIsNew = false;
}

async function showClip(changes) {
    cancelAnimationFrame(animation);
    byId("clip-view").hidden = state.comparing;
    if (state.comparing) return;
    if ("frame" in changes || "playing" in changes || "comparing" in changes) {
        startedMs = performance.now() - 1000 * frameStart(state.clip, state.frame);
    }
    if ("finding" in changes) findingIsNew = Boolean(changes.finding);
    showControls();
    byId("clip-view").ariaBusy = true;
    const loaded = await loadClip(state);
    if (!loaded) return;

    if (state.frame === null) goToWorstCell(loaded.marker);
    paintClip(loaded);
    byId("clip-view").ariaBusy = false;
    cancelAnimationFrame(animation);
    if (state.playing) animation = requestAnimationFrame(tick);
}

function startClipView() {
    startControls();
    startRose();
    startStrip();
    startCloseUp();
    listeners.push(showClip);
}
