// Choosing a finding: its marks on the art, and its fix.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { renameSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
    BLUE,
    PINK,
    extentOf,
    hashOf,
    jump,
    place,
    press,
    project,
    review,
    texts,
    until,
} from "../support/report.js";
import { BINARY, run } from "../support/tool.js";

test("a finding jumps to its cell, and marks the pixels at the edge", () =>
    review("faulty", "", async (page) => {
        await jump(page, "brute_attack", "edge-clearance");
        assert.equal(await place(page), "brute_attack · W 3 impact");
        assert.deepEqual(await extentOf(page, PINK), [0, 26, 0, 28]);
        assert.deepEqual(await texts(page, "#strip .marked"), ["3 impact"]);
        await press(page, "m");
        assert.equal(await extentOf(page, PINK), null);
    }));

test("each rule marks what is at fault", () =>
    review("faulty", "", async (page) => {
        const marked = async (asset, rule) => {
            await jump(page, asset, rule);
            return texts(page, "#rose .marked");
        };
        assert.deepEqual(await marked("spitter_attack", "mirror-pairs"), [
            "SW faces NE",
            "NE faces SW",
        ]);
        assert.deepEqual(await marked("lurker_attack", "duplicate-direction"), [
            "W = NW",
            "NW = W",
        ]);
        assert.deepEqual(await marked("lurker_hit", "empty-cell"), ["N empty"]);
        assert.deepEqual(await marked("spitter_hit", "direction-shift"), ["NE"]);
        assert.deepEqual(await marked("rusher_walk", "mirror-pairs"), ["W", "E"]);
        assert.deepEqual((await extentOf(page, PINK)).slice(0, 2), [2, 4], "the shield's corner");
        await jump(page, "shambler_hit", "rose-centering");
        assert(Math.abs((await extentOf(page, PINK))[0] - (24 + 4)) <= 1, "the axis is 4 px right");
        await jump(page, "brute_hit", "floor-line");
        const [, top, , bottom] = await extentOf(page, PINK);
        assert(top === bottom && bottom > 40 && bottom < 47, "one row of feet, above the floor");
        await jump(page, "ghoul_walk", "silhouette-iou");
        assert((await extentOf(page, BLUE))[3] <= 14, "only the head differs");
    }));

test("a fault of one frame is marked on its pixels, in that frame alone", () =>
    review("slips", "", async (page) => {
        await jump(page, "brute_walk", "stray-pixels");
        assert.equal(await place(page), "brute_walk · SW 2");
        assert.deepEqual(await extentOf(page, PINK), [4, 3, 5, 3]);
        assert.match(await page.textContent("body"), /2×1 px at x 100, y 59/);
        await jump(page, "brute_walk", "pinhole");
        assert.deepEqual(await extentOf(page, PINK), [23, 24, 24, 25]);
        await jump(page, "brute_walk", "frame-jitter");
        assert.equal(await place(page), "brute_walk · E 3");
        assert.deepEqual(await texts(page, "#strip .marked"), ["3"]);
        assert.notEqual(await extentOf(page, PINK), null);
        await press(page, "ArrowRight");
        assert.equal(await extentOf(page, PINK), null);
    }));


test("a palette finding marks every stray colour, and starts at the worst frame", () =>
    review("stained", "", async (page) => {
        await jump(page, "block_walk", "palette");
        assert.equal(await place(page), "block_walk · N 2");
        assert.deepEqual(await extentOf(page, PINK), [16, 24, 22, 27]);
        assert.equal(await hashOf(page), "#clip=block_walk&direction=n&frame=2&finding=palette");
        await press(page, ",");
        assert.deepEqual(await texts(page, "#rose .marked"), ["W"]);
    }));

async function copied(page, selector) {
    await page.click(`${selector} button`);
    await until(page, (it) => document.querySelector(it).textContent.endsWith("Copied"), selector);
    return page.evaluate(() => navigator.clipboard.readText());
}

test("a fix's command and its catalog lines can be copied", () =>
    review("faulty", "#clip=spitter_attack&finding=mirror-pairs", async (page) => {
        assert.equal(await copied(page, ".command"), "monster-assets fix spitter attack");
        await page.click(".remedy summary");
        assert.equal(
            await copied(page, ".lines"),
            "species:\n  spitter:\n    clips:\n      attack:\n" +
                "        source: {directions: [s, ne, w, nw, n, sw, e, se]}\n",
        );
    }));

test("the command that is shown mends its finding, whatever the catalog is called", async () => {
    const cwd = project("fixable");
    const catalog = `./-it's "$(false)" art.yaml`;
    renameSync(path.join(cwd, "catalog.yaml"), path.join(cwd, catalog));
    const faultyAssets = () =>
        JSON.parse(
            run(["report", "-c", catalog, "-o", "report.html", "--format", "json"], { cwd }),
        ).findings.map(({ asset }) => asset);
    const env = { ...process.env, PATH: path.dirname(BINARY) + path.delimiter + process.env.PATH };
    let left = faultyAssets();
    await review("fixable", "", async (page) => {
        for (const [asset, rule, start] of [
            ["hound_hit", "mirror-pairs", "hound hit -c"],
            ["spider_walk", "rose-centering", "spider -c"],
            ["brute_walk", "loop-seam", "brute walk --unsafe -c"],
        ]) {
            await jump(page, asset, rule);
            const command = await page.textContent(".command pre");
            assert(command.startsWith(`monster-assets fix ${start} `), command);
            const { stderr } = spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
            left = left.filter((each) => each !== asset);
            assert.deepEqual(faultyAssets(), left, stderr);
        }
    });
});
