// Playing a clip, and looking at it closely.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { IS_FIREFOX } from "../support/launch.js";
import {
    DESKTOP,
    LONGEST,
    PHONES,
    holdClock,
    isInSight,
    jump,
    picture,
    press,
    project,
    review,
    texts,
} from "../support/report.js";

test("clips play by the clock, and one that does not loop holds its last frame", () =>
    review("faulty", "", async (page) => {
        const wind = await holdClock(page);
        const frameAfter = (ms) => wind(ms).then(() => page.textContent("#hub b"));
        await press(page, "Space");
        // The shambler walks at 10 x 0.8 fps, and attacks in 6 frames at 12 x 0.8.
        assert.equal(await frameAfter(440), "3");
        assert.equal(await frameAfter(750), "1");
        await press(page, "s");
        assert.equal(await frameAfter(1000), "5");
        await press(page, "Space");
        assert.equal(await frameAfter(500), "5");
    }));

test(
    "a clip plays at once unless the system asks for less motion, and a finding pauses it",
    { skip: IS_FIREFOX && "Playwright cannot set the preference for one page" },
    () =>
        review(
            "faulty",
            "",
            async (page) => {
                assert.equal(await page.textContent("#play"), "Pause");
                await jump(page, "brute_attack", "edge-clearance");
                assert.equal(await page.textContent("#play"), "Play");
            },
            { reducedMotion: "no-preference" },
        ),
);

test("zooming in enlarges the close-up, which stays on screen and names its frame", async () => {
    for (const viewport of [DESKTOP, ...PHONES]) {
        const zoomIn = async (page) => {
            const width = () => page.evaluate(() => document.querySelector("#pane canvas").width);
            for (let times = 0; times < 4; times++) {
                const before = await width();
                await press(page, "+");
                assert((await width()) > before);
                assert.equal(await page.textContent("#zoom-fit"), `${(await width()) / 48}×`);
                assert(await isInSight(page, "#close-up"));
            }
            assert.match(await page.textContent("#frame-name"), /^frame 3 · \d+ ms · impact$/);
        };
        await review("faulty", "#clip=brute_attack&finding=edge-clearance", zoomIn, { viewport });
    }
});

test("zooming in on HD art keeps the fault in the pane, and the pane can be dragged", () =>
    review("mixed", "#clip=boss_walk&finding=edge-clearance", async (page) => {
        const corner = () =>
            page.evaluate(() => {
                const { scrollLeft, scrollTop, scrollWidth, clientWidth, clientHeight } =
                    document.querySelector("#pane");
                const y = scrollTop + clientHeight / 2;
                return { fromRight: scrollWidth - clientWidth - scrollLeft, y };
            });
        await press(page, ..."+++++");
        const zoom = parseInt(await page.textContent("#zoom-fit"));
        const { fromRight, y } = await corner();
        assert(fromRight < 1 && Math.abs(y / zoom - 101) < 3, "the fault is at 199, 101");
        await page.mouse.move(600, 300);
        await page.mouse.down();
        await page.mouse.move(700, 300);
        await page.mouse.up();
        assert.equal(Math.round((await corner()).fromRight - fromRight), 100);
    }));

// The pixel of art that is in the middle of the pane.
const middleOfPane = (page) =>
    page.evaluate(() => {
        const { scrollLeft, scrollTop, clientWidth, clientHeight } =
            document.querySelector("#pane");
        const zoom = parseInt(document.querySelector("#zoom-fit").textContent);
        const middle = [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2];
        return middle.map((length) => Math.round(length / zoom));
    });

test("zooming in centres on the sprite, until it is dragged", () =>
    review("stained", "", async (page) => {
        await press(page, ..."++++");
        assert.deepEqual(await middleOfPane(page), [24, 33], "the block is 20x30 at 14, 18");
        await page.mouse.move(600, 300);
        await page.mouse.down();
        await page.mouse.move(600, 396);
        await page.mouse.up();
        await press(page, "+");
        assert.deepEqual(await middleOfPane(page), [24, 27]);
    }));

test("zoomed in, the pane goes to the feet for a floor-line finding, and to a new species", () =>
    review("faulty", "#clip=brute_hit&finding=floor-line&zoom=32&boxes=1", async (page) => {
        const body = async () => (await page.textContent("#key .box")).match(/-?\d+/g).map(Number);
        const [, height, , top] = await body();
        assert(Math.abs((await middleOfPane(page))[1] - (47 + top + height)) <= 1);
        await press(page, "j");
        const [, nextHeight, , nextTop] = await body();
        assert(Math.abs((await middleOfPane(page))[1] - (47 + nextTop + nextHeight / 2)) <= 1);
    }));

test("the strip follows a long clip as it plays, and names each frame's events", () =>
    review("names", `#clip=${LONGEST}_summon_the_restless_dead`, async (page) => {
        const labels = await texts(page, "#strip button:has(.event)");
        assert.deepEqual(labels, ["1 raise_the_staff flash", "30 flash"]);
        const wind = await holdClock(page);
        await press(page, "Space");
        for (const [ms, label, caption] of [
            [3050, "30 flash", "frame 30 · flash"],
            [1000, "0", "frame 0"],
        ]) {
            await wind(ms);
            assert.deepEqual(await texts(page, "#strip [aria-current]"), [label]);
            assert(await isInSight(page, "#strip [aria-current]"));
            assert.equal(await page.textContent("#frame-name"), caption);
        }
    }));

for (const deviceScaleFactor of [1, 1.25, 1.5]) {
    test(`pixels are exact and square at a device pixel ratio of ${deviceScaleFactor}`, () =>
        review(
            "four",
            "#clip=static_walk&direction=s&frame=1",
            async (page) => {
                assert.deepEqual(await texts(page, "#rose button"), ["S", "W", "N", "E"]);
                await press(page, "v", "f", "-", "-", "-", "-", "-", "-");
                const { width, height, shown, pixels } = await picture(page);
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
            deviceScaleFactor === 1 ? {} : { deviceScaleFactor },
        ));
}

test("one huge direction fits a phone, and a path that looks like markup stays text", () =>
    review(
        "one",
        "",
        async (page) => {
            assert.equal(await page.textContent("#cell-name"), "static_walk · E");
            assert(await page.locator("#rose").isHidden());
            assert(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
            await press(page, "n");
            assert.deepEqual(await texts(page, "#findings .file"), [
                "</script><!--<b a='\"&amp;/static.png",
            ]);
            await press(page, "c");
        },
        { viewport: { width: 390, height: 800 } },
    ));
