// Plays a clip in an engine, and compares its canvas with the sheet after each frame.
// An engine's module has `open(options)`, which resolves to
// {canvas, play(name), advance(ms), draw()}.

// Larger than a cell, so that a frame drawn out of place is seen and not cut off.
export const STAGE = { width: 96, height: 96, background: "#5080b0", x: 41, y: 70 };

function capture(draw) {
    const context = new OffscreenCanvas(STAGE.width, STAGE.height).getContext("2d");
    draw(context);
    return context.getImageData(0, 0, STAGE.width, STAGE.height).data;
}

function expectedPixels(sheet, row, { cell, pivot }) {
    return capture((context) => {
        context.fillStyle = STAGE.background;
        context.fillRect(0, 0, STAGE.width, STAGE.height);
        const from = [0, row * cell.height, cell.width, cell.height];
        const to = [STAGE.x - pivot.x, STAGE.y - pivot.y, cell.width, cell.height];
        context.drawImage(sheet, ...from, ...to);
    });
}

function drawnPixels(engine) {
    engine.draw();
    return capture((context) => context.drawImage(engine.canvas, 0, 0));
}

function largestDifference(engine, expected) {
    const drawn = drawnPixels(engine);
    return expected.reduce((worst, value, i) => Math.max(worst, Math.abs(value - drawn[i])), 0);
}

// The largest difference in any channel, for each frame and for two past the end. Each is looked at
// a tenth of the way in and a tenth before its end, so that a wrong speed shows too.
export async function differences(engine, clip, geometry) {
    const sheet = new Image();
    sheet.src = `/out/generated/sheets/${clip.id}.png`;
    await sheet.decode();
    engine.play(`${clip.id}_${clip.direction}`);
    const first = geometry.directions.indexOf(clip.direction) * clip.frames;
    return Array.from({ length: clip.frames + 2 }, (_, step) => {
        const frame = clip.loop ? step % clip.frames : Math.min(step, clip.frames - 1);
        const expected = expectedPixels(sheet, first + frame, geometry);
        const tenthMs = (clip.durationsMs?.[frame] ?? 1000 / clip.fps) / 10;
        engine.advance(tenthMs);
        const early = largestDifference(engine, expected);
        engine.advance(8 * tenthMs);
        const late = largestDifference(engine, expected);
        engine.advance(tenthMs);
        return Math.max(early, late);
    });
}

// The generated header adds as much, so that a time just short of a frame's start is in that frame.
const NUDGE_MS = 0.01;

// The colour above the pivot once an animation has played so long, at 60 steps a second.
export function colourAt(engine, { name, seconds }) {
    engine.play(name);
    const stepMs = 1000 / 60;
    for (let left = 1000 * seconds + NUDGE_MS; left > 0; left -= stepMs)
        engine.advance(Math.min(left, stepMs));
    const at = 4 * ((STAGE.y - 1) * STAGE.width + STAGE.x);
    return [...drawnPixels(engine).slice(at, at + 4)];
}
