// The page that `report` writes, used as an artist would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
    BLUE,
    PINK,
    extentOf,
    jump,
    picture,
    place,
    press,
    project,
    review,
    settled,
    texts,
    watchBitmaps,
} from "./support/report.js";
import { run } from "./support/tool.js";

test("a finding jumps to its cell, pauses, and marks the pixels at the edge", () =>
    review(
        "faulty",
        "",
        async (page) => {
            assert.equal(await page.textContent("#play"), "Pause");
            await jump(page, "brute_attack", "edge-clearance");
            assert.equal(await place(page), "brute_attack · W 3 impact");
            assert.equal(await page.textContent("#play"), "Play");
            assert.deepEqual(await extentOf(page, PINK), [0, 26, 0, 28]);
            assert.deepEqual(await texts(page, "#strip .marked"), ["3 impact"]);
            await press(page, "m");
            assert.equal(await extentOf(page, PINK), null);
        },
        { reducedMotion: "no-preference" },
    ));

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

test("a fix names its command, and its lines can be copied", () =>
    review(
        "faulty",
        "",
        async (page) => {
            const finding = page.locator("li", { hasText: "look swapped" });
            await finding.getByText("monster-assets fix spitter attack").waitFor();
            await finding.getByText("Copy").click();
            await page.getByRole("status").getByText("Copied").waitFor({ state: "attached" });
            assert.equal(
                await page.evaluate(() => navigator.clipboard.readText()),
                "species:\n  spitter:\n    clips:\n      attack:\n" +
                    "        source: {directions: [s, ne, w, nw, n, sw, e, se]}\n",
            );
        },
        { permissions: ["clipboard-read", "clipboard-write"] },
    ));

test("clips play by the clock, and one that does not loop holds its last frame", () =>
    review("faulty", "", async (page) => {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(60_000);
        const frameAfter = async (ms) => {
            await page.clock.fastForward(ms);
            return page.textContent("#hub b");
        };
        await press(page, "Space");
        // The shambler walks at 10 x 0.8 fps, and attacks in 6 frames at 12 x 0.8.
        assert.equal(await frameAfter(440), "3");
        assert.equal(await frameAfter(750), "1");
        await press(page, "s");
        assert.equal(await frameAfter(1000), "5");
        await press(page, "Space");
        assert.equal(await frameAfter(500), "5");
    }));

test("the keyboard reaches every clip, direction, frame and finding", () =>
    review("faulty", "", async (page) => {
        assert.equal(await page.textContent("#play"), "Play", "reduced motion starts paused");
        await press(page, "j", "s", "d", "d", ",");
        assert.equal(await place(page), "rusher_attack · W 5");
        await press(page, "/", "L", "u", "r", "Enter", "n");
        assert.equal(await place(page), "lurker_hit · N 2");
        assert.equal(await page.locator("#species button:visible").count(), 1);
        await page.focus("#strip [aria-current]");
        await press(page, "ArrowRight", "Shift+Tab", "ArrowLeft");
        assert.equal(await place(page), "lurker_hit · NW 3");
        await press(page, "?");
        assert(await page.getByRole("dialog", { name: "Keys" }).isVisible());
        await press(page, "Escape");
        assert(await page.locator("#help").isHidden());
    }));

test("the address names the place, and a stale one still opens", () =>
    review("faulty", "#clip=brute_death&direction=ne&frame=6", async (page) => {
        assert.equal(await place(page), "brute_death · NE 6");
        await jump(page, "lurker_hit", "empty-cell");
        await page.waitForURL(/#clip=lurker_hit&direction=n&frame=2&finding=empty-cell$/);
        await page.goBack();
        await page.getByText("brute_death · NE").waitFor();
        await page.goto(page.url().replace(/#.*/, "#clip=gone&direction=up&frame=99&finding=%"));
        await page.reload();
        await settled(page);
        assert.equal(await place(page), "shambler_walk · S 7");
    }));

test("overlays lie on the pivot, the floor and the edge", () =>
    review("faulty", "#clip=lurker_hit&direction=n&frame=2", async (page) => {
        const drawn = async () => {
            const { width, pixels } = await picture(page);
            const at = (x, y) => pixels[(y * width + x) * (width / 48)] !== "88,96,112,255";
            return { pivot: at(24, 47), floor: at(5, 47), edge: at(0, 9), elsewhere: at(9, 9) };
        };
        await press(page, "f");
        assert.deepEqual(await drawn(), {
            pivot: true,
            floor: false,
            edge: false,
            elsewhere: false,
        });
        await press(page, "v", "e");
        assert.deepEqual(await drawn(), {
            pivot: false,
            floor: false,
            edge: true,
            elsewhere: false,
        });
        await press(page, "f", "b");
        assert.equal((await drawn()).elsewhere, true);
    }));

for (const deviceScaleFactor of [1, 1.25, 1.5]) {
    test(`pixels are exact and square at a device pixel ratio of ${deviceScaleFactor}`, () =>
        review(
            "four",
            "#clip=static_walk&direction=s&frame=1",
            async (page) => {
                assert.deepEqual(await texts(page, "#rose button"), ["S", "W", "N", "E"]);
                await press(page, "v", "f", "-", "-", "-", "-", "-", "-");
                const { width, height, shown, pixels } = await picture(page, "#rose canvas");
                const scale = width / 9;
                assert(
                    Number.isInteger(scale) &&
                        height === 7 * scale &&
                        Math.abs(shown - width) < 0.05,
                );
                // S is the source's third direction.
                const source = readFileSync(path.join(project("four"), "cells.rgba")).subarray(
                    (2 * 4 + 1) * 9 * 7 * 4,
                );
                assert.deepEqual(
                    pixels,
                    pixels.map((_, at) => {
                        const from =
                            4 *
                            (Math.floor(at / width / scale) * 9 + Math.floor((at % width) / scale));
                        return source.subarray(from, from + 4).join();
                    }),
                );
            },
            { deviceScaleFactor },
        ));
}

test("one huge direction fits a phone, and a path that looks like markup stays text", () =>
    review(
        "one",
        "",
        async (page) => {
            assert.equal(await page.textContent("#close-up b"), "static_walk · E");
            assert(await page.locator("#rose").isHidden());
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
            assert.deepEqual(await texts(page, "#findings .file"), [
                "</script><!--<b a='\"&amp;/static.png",
            ]);
            await press(page, "n", "c");
        },
        { viewport: { width: 390, height: 800 } },
    ));

test("the comparison opens on the closest pair, with the rule's own value", () =>
    review("faulty", "#compare", async (page) => {
        const { findings } = JSON.parse(
            run(["describe", "ghoul_walk", "--format", "json"], { cwd: project("faulty") }),
        );
        const iou = findings[0].value.toFixed(3);
        assert((await page.textContent("#verdict")).startsWith(`IoU ${iou}`));
        assert.equal((await texts(page, "#closest button"))[0], `ghoul · shambler${iou}`);
        assert.equal(await page.locator("#pair canvas").count(), 3 * 8);
    }));

test("of 200 species, only those on show are decoded, and the matrix takes keys", () =>
    review("crowd", "", async (page) => {
        await watchBitmaps(page);
        await page.waitForFunction(() => window.bitmaps.length > 1);
        assert((await page.evaluate(() => window.bitmaps.length)) < 20);
        await page.goto(page.url().replace(/#.*|$/, "#compare=shambler0,rusher0"));
        await page.focus("#matrix");
        await press(page, "Shift+ArrowDown", "ArrowDown", "ArrowLeft");
        await page.waitForURL(/#compare=shambler11,shambler39$/);
    }));

test("past 1,000 species, pairs are still drawn, with no matrix", () =>
    review("horde", "#compare=copy7,copy1000", async (page) => {
        assert.equal(
            await page.textContent("#reading"),
            "There are too many species for a matrix.",
        );
        assert.deepEqual(await texts(page, "#pair > b"), ["copy7", "copy1000", "Overlaid"]);
    }));
