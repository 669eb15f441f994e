// The report as a folder, and the report of a few species.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
    PINK,
    extentOf,
    jump,
    open,
    picture,
    place,
    press,
    project,
    settled,
    texts,
    until,
} from "../support/report.js";
import { serve } from "../support/server.js";
import { run, scratchFolder } from "../support/tool.js";

function folderOf(name, ...kinds) {
    const folder = scratchFolder();
    run(["report", ...kinds, "-o", folder], { cwd: project(name) });
    return folder;
}

const onDisk = (folder, hash = "") => `${pathToFileURL(path.join(folder, "index.html"))}${hash}`;

test("from disk or from a server, a folder's pixels can be read and marked", async () => {
    const folder = folderOf("mixed");
    for (const url of [onDisk(folder), `${await serve({ site: folder })}/site/index.html`]) {
        await open(url, async (page) => {
            await jump(page, "boss_walk", "edge-clearance");
            assert.deepEqual(await extentOf(page, PINK, 200), [199, 100, 199, 102]);
        });
    }
});

test("of 1,001 species, the first screen loads one clip and a few thumbnails", () =>
    open(onDisk(folderOf("horde")), async (page) => {
        await until(page, () => document.querySelectorAll("#species canvas")[9].width);
        const art = await page.evaluate(() => window.scriptFiles);
        assert.deepEqual(
            art.filter((name) => !name.includes(".small.")),
            ["copy0_walk.0.js"],
        );
        assert(art.length < 20);
    }));

test("art that is no longer on show is let go of, and comes back", () =>
    open(onDisk(folderOf("mixed")), async (page) => {
        // A sheet of 4 frames is 4 cells wide.
        const holdsOnly = (width) =>
            until(
                page,
                (wanted) => {
                    const held = window.bitmaps.filter((bitmap) => bitmap.width);
                    return held.length === 1 && held[0].width === wanted;
                },
                4 * width,
            );
        await holdsOnly(24);
        await press(page, "j", "j");
        await holdsOnly(200);
        await jump(page, "twin_walk", "silhouette-iou");
        await press(page, "c");
        await page.selectOption("#first", "rat");
        await page.selectOption("#second", "rat");
        await holdsOnly(24);
        await press(page, "c");
        assert.deepEqual(await extentOf(page, PINK, 70), [42, 14, 45, 15]);
    }));

test("a pass is loaded when it is chosen, and not before", () =>
    open(onDisk(folderOf("dressed"), "#clip=lamp_walk"), async (page) => {
        const passes = async () =>
            (await page.evaluate(() => window.scriptFiles)).filter((name) => /normal/.test(name));
        assert.deepEqual(await passes(), []);
        await press(page, "l");
        assert.deepEqual(await passes(), ["lamp_walk.normal.0.js"]);
        assert.deepEqual(await extentOf(page, "128,128,255,255"), [19, 20, 28, 46]);
    }));

test("every cell of a sheet in several pieces is found", () =>
    open(onDisk(folderOf("giant"), "#clip=giant_walk&frame=0"), async (page) => {
        const middleOf = async (selector) => {
            const { width, height, pixels } = await picture(page, selector);
            return pixels[(height >> 1) * width + (width >> 1)];
        };
        for (const slot of [0, 1, 2, 3]) {
            for (const frame of [0, 1, 2]) {
                const canvas = `#strip button:nth-child(${frame + 1}) canvas`;
                assert.equal(await middleOf(canvas), `${50 * slot},${50 * frame},200,255`);
            }
            await press(page, "d");
        }
        await until(page, () => document.querySelector("#species canvas").width);
        assert.equal(await middleOf("#species canvas"), "0,0,200,255");
    }));

test("a twin outside the selection is there to compare with, and nowhere else", () =>
    open(onDisk(folderOf("mixed", "twin", "boss")), async (page) => {
        assert.deepEqual(await texts(page, "#species .name"), ["boss", "twin"]);
        assert.match(await page.textContent("#totals"), /^2 of 7 species · 2 clips/);
        await jump(page, "twin_walk", "silhouette-iou");
        assert.deepEqual(await extentOf(page, PINK, 70), [42, 14, 45, 15]);
        await page.getByText("Compare the two").click();
        await settled(page);
        assert.deepEqual(await texts(page, "#pair b"), ["twin", "goblin", "Overlaid"]);
        assert.deepEqual(await texts(page, "#second :checked"), ["goblin (only for comparison)"]);
        await page.selectOption("#first", "goblin");
        await press(page, "j", "c");
        assert.match(await place(page), /^twin_walk/);
    }));

test("art that cannot be loaded is named, and the rest still shows", () => {
    const folder = folderOf("mixed");
    writeFileSync(path.join(folder, "report-art/goblin_walk.0.js"), "");
    return open(onDisk(folder), async (page) => {
        await page.keyboard.press("j");
        await page.getByRole("alert").getByText("report-art/goblin_walk.0.js").waitFor();
        await press(page, "j");
        assert.match(await place(page), /^boss_walk/);
        assert(await page.locator("#notice").isHidden());
    });
});
