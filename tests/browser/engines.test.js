// The real PixiJS and Phaser play the exports, with the manual's code. Each frame must show the
// sheet's cell, at its time, with the pivot on the sprite's position.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { withPage } from "./support/browser.js";
import { serve } from "./support/server.js";
import { ROOT, run, scratchFolder } from "./support/tool.js";

const directions = ["s", "sw", "w", "nw", "n", "ne", "e", "se"];

// As catalog/catalog.yaml has them.
const SAMPLE = { directions, cell: { width: 48, height: 56 }, pivot: { x: 24, y: 47 } };
const RUSHER_ATTACK_MS = [70, 70, 150, 50, 90, 70].map((ms) => ms / 1.5);
const CLIPS = [
    { id: "shambler_walk", direction: "s", frames: 8, fps: 8, loop: true },
    { id: "rusher_attack", direction: "w", frames: 6, durationsMs: RUSHER_ATTACK_MS, loop: false },
    { id: "brute_death", direction: "ne", frames: 8, fps: 7, loop: false },
    { id: "lurker_hit", direction: "se", frames: 4, fps: 12, loop: false },
];

// Halving the art gives it translucent edges. Neither part of this anchor is exact in binary.
const SOFT = { directions, cell: { width: 49, height: 47 }, pivot: { x: 27, y: 31 } };
const SOFT_CATALOG = `
cell: ${JSON.stringify(SOFT.cell)}
pivot: ${JSON.stringify(SOFT.pivot)}
clips: {walk: {frames: 8, fps: 8, loop: true}}
source: {path: "art/{kind}/{clip}.png", frame_size: {width: 48, height: 56}, downscale: 2}
species: {shambler: }
`;

const sampleCatalog = readFileSync(path.join(ROOT, "catalog/catalog.yaml"), "utf8");

// The manual's code for each engine, as a module.
const manual = scratchFolder();
const manualPage = readFileSync(path.join(ROOT, "docs/reference/exports.md"), "utf8");
for (const [engine, heading] of Object.entries({ pixi: "PixiJS", phaser: "Phaser" })) {
    const [, code] = manualPage.split(`\n## ${heading}\n`)[1].match(/^```js\n(.*?)^```$/ms);
    writeFileSync(path.join(manual, `${engine}.js`), code);
}

const timeline = scratchFolder();
const TIMELINE_CASES = JSON.parse(
    execFileSync(
        process.env.MONSTER_ASSETS_PYTHON ?? "python3",
        ["-B", path.join(ROOT, "tests/browser/timeline_art.py"), timeline],
        { env: { ...process.env, PYTHONPATH: path.join(ROOT, "tests/cli") } },
    ),
);
const timelineCatalog = readFileSync(path.join(timeline, "catalog.yaml"), "utf8");

// Syncs a project's art with this one export, and serves the outputs.
async function exportAtlas(settings, catalog = sampleCatalog, art = path.join(ROOT, "catalog")) {
    const folder = scratchFolder();
    const out = path.join(folder, "out");
    cpSync(art, folder, { recursive: true });
    const exports = JSON.stringify([{ path: "atlas/monsters.json", ...settings }]);
    const rest = catalog.replace(/^exports:.*\n( .*\n)*/m, "");
    writeFileSync(path.join(folder, "catalog.yaml"), `${rest}exports: ${exports}\n`);
    run(["sync", "--out", out], { cwd: folder });
    const origin = await serve({
        out,
        manual,
        engines: path.join(ROOT, "tests/browser/engines"),
        modules: path.join(ROOT, "tests/browser/node_modules"),
    });
    const pages = readdirSync(path.join(out, "atlas"))
        .filter((name) => name.endsWith(".json"))
        .map((name) => `/out/atlas/${path.basename(name, ".json")}`);
    return { origin, format: settings.format, atlas: "/out/atlas/monsters", pages };
}

// Resolves to how far each step of each clip is from the sheet, in levels of 255.
function play(engine, options, clips = CLIPS, geometry = SAMPLE) {
    const inPage = async ({ engine, options, clips, geometry }) => {
        const { differences } = await import("/engines/stage.js");
        const opened = await (await import(`/engines/${engine}.js`)).open(options);
        const result = {};
        for (const clip of clips) result[clip.id] = await differences(opened, clip, geometry);
        return result;
    };
    return withPage(`${options.origin}/engines/index.html`, (page) =>
        page.evaluate(inPage, { engine, options, clips, geometry }),
    );
}

// Resolves to the cases, each with the colour that the engine showed.
function playCases(engine, options, cases) {
    const inPage = async ({ engine, options, cases }) => {
        const { colourAt } = await import("/engines/stage.js");
        const opened = await (await import(`/engines/${engine}.js`)).open(options);
        return cases.map((one) => ({ ...one, colour: colourAt(opened, one) }));
    };
    return withPage(`${options.origin}/engines/index.html`, (page) =>
        page.evaluate(inPage, { engine, options, cases }),
    );
}

async function playSoft(engine, settings, options = {}) {
    const exported = await exportAtlas(settings, SOFT_CATALOG);
    const result = await play(engine, { ...exported, ...options }, CLIPS.slice(0, 1), SOFT);
    return Math.max(...result.shambler_walk);
}

const EXACT = Object.fromEntries(CLIPS.map((clip) => [clip.id, Array(clip.frames + 2).fill(0)]));

// WebGL and the 2D canvas round a blend differently.
const BLEND_ROUNDING = 1;

for (const [engine, format] of [
    ["pixi", "json-hash"],
    ["pixi", "aseprite"],
    ["phaser", "json-hash"],
    ["phaser", "aseprite"],
]) {
    test(`${engine} plays ${format} pixel for pixel`, async () => {
        assert.deepEqual(await play(engine, await exportAtlas({ format })), EXACT);
    });

    test(`${engine} shows the frame of ${format} that each shared case names`, async () => {
        assert(TIMELINE_CASES.length > 0);
        const exported = await exportAtlas({ format }, timelineCatalog, timeline);
        assert.deepEqual(await playCases(engine, exported, TIMELINE_CASES), TIMELINE_CASES);
    });

    test(`${engine} plays ${format} from several extruded pages`, async () => {
        const exported = await exportAtlas({ format, max_size: 512, extrude: 1 });
        assert(exported.pages.length > 2);
        assert.deepEqual(await play(engine, exported), EXACT);
    });

    test(`${engine} blends the translucent edges of ${format}, and hides the bleed`, async () => {
        const worst = await playSoft(engine, { format, bleed: true });
        assert(worst <= BLEND_ROUNDING, `off by ${worst}`);
    });
}

test("pixi blends premultiplied pages once it is told of them", async () => {
    const settings = { format: "json-hash", premultiply: true, max_size: 96 };
    const textureOptions = { scaleMode: "nearest", alphaMode: "premultiplied-alpha" };
    const told = await playSoft("pixi", settings, { textureOptions });
    assert(told <= BLEND_ROUNDING, `off by ${told}`);
    assert((await playSoft("pixi", settings)) > BLEND_ROUNDING);
});

test("a pivot that is one pixel out fails the comparison", async () => {
    const moved = { ...SAMPLE, pivot: { x: 24, y: 46 } };
    const result = await play("pixi", await exportAtlas({ format: "json-hash" }), CLIPS, moved);
    assert(!Object.values(result).flat().includes(0));
});
