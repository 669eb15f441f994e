// Comparing species.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
    BLUE,
    PINK,
    click,
    extentOf,
    follow,
    hashOf,
    picture,
    press,
    project,
    review,
    texts,
    until,
} from "../support/report.js";
import { run } from "../support/tool.js";

test("the comparison opens on the closest pair, with the rule's own value", () =>
    review("faulty", "#compare", async (page) => {
        const { findings } = JSON.parse(
            run(["describe", "ghoul_walk", "--format", "json"], { cwd: project("faulty") }),
        );
        const iou = findings[0].value.toFixed(3);
        assert((await page.textContent("#verdict")).startsWith(`IoU ${iou}`));
        assert.equal((await texts(page, "#closest button"))[0], `ghoul · shambler${iou}`);
        assert.equal(await page.locator("#pair [aria-label^=Overlaid]").count(), 8);
    }));

test("of 200 species, only those on show are decoded, and the matrix takes keys", () =>
    review("crowd", "", async (page) => {
        await until(page, () => window.bitmaps.length > 1);
        assert((await page.evaluate(() => window.bitmaps.length)) < 20);
        await follow(page, "compare=shambler0,rusher0");
        await page.focus("#matrix");
        await press(page, "Shift+ArrowDown", "ArrowDown", "ArrowLeft");
        assert.match(await hashOf(page), /^#compare=shambler11,shambler39&/);
    }));

test("past 1,000 species, pairs are still drawn, with no matrix", () =>
    review("horde", "#compare=copy7,copy1000", async (page) => {
        assert.equal(
            await page.textContent("#reading"),
            "There are too many species for a matrix.",
        );
        assert.deepEqual(await texts(page, "#pair b"), ["copy7", "copy1000", "Overlaid"]);
    }));


const tile = (row) => `#pair [aria-label="${row}, SW"]`;

async function differingPixels(page, row) {
    const { pixels } = await picture(page, tile(row));
    return pixels.filter((pixel) => pixel === PINK || pixel === BLUE).length;
}

test("a scaled copy has the verdict and the number of its finding, in either order", () =>
    review("copies", "#clip=titan_walk&finding=silhouette-iou", async (page) => {
        const { findings } = JSON.parse(
            run(["describe", "titan_walk", "--format", "json"], { cwd: project("copies") }),
        );
        const [{ value, severity, message }] = findings;
        const iou = `${value.toFixed(3)} at the same size`;
        assert.equal(await extentOf(page, PINK, 96), null, "its marks are at one size too");
        await click(page, "#compare-twin");
        assert.equal(await page.textContent("#pair-finding"), message);
        assert((await differingPixels(page, "Overlaid")) > 0);
        assert.equal(await differingPixels(page, "Best match"), 0);
        assert((await texts(page, "#closest button")).includes(`titan · ogre${iou}`));
        // A species has one finding at most, so the second pair has none of its own.
        for (const pair of ["ogre,titan", "titan,drifter"]) {
            await follow(page, `compare=${pair}`);
            assert((await page.textContent("#verdict")).startsWith(`IoU ${iou} ${severity}`));
        }
    }));

test("species stand pivot on pivot, whatever their cells, pivots and origins", () =>
    review("copies", "#compare=ogre,drifter", async (page) => {
        assert.deepEqual(await texts(page, "#pair b"), ["ogre", "drifter", "Overlaid"]);
        assert.deepEqual(await picture(page, tile("ogre")), await picture(page, tile("drifter")));
        assert.equal(await differingPixels(page, "Overlaid"), 0);

        await page.locator("#silhouettes").scrollIntoViewIfNeeded();
        await until(page, () =>
            [...document.querySelectorAll("#silhouettes canvas")].every(({ width }) => width),
        );
        const pivots = await page.$$eval("#silhouettes canvas", (canvases) => {
            const shares = [24 / 48, 47 / 56, 48 / 96, 94 / 112, 50 / 80, 52 / 64];
            return canvases.slice(0, 3).map((canvas, at) => ({
                x: canvas.offsetLeft + canvas.width * shares[2 * at],
                y: canvas.offsetTop + canvas.height * shares[2 * at + 1],
            }));
        });
        for (const { x, y } of pivots) assert(Math.hypot(x - pivots[0].x, y - pivots[0].y) < 1);
        const [zoom] = await texts(page, "#silhouettes small");
        assert.equal(zoom, "2×", "another species' pivot does not halve the ogre");
    }));

test("art that is off its pivot is shown so, and then as the rule moved it", () =>
    review("copies", "#compare=ogre,nudged", async (page) => {
        assert((await differingPixels(page, "Overlaid")) > 0);
        assert.equal(await differingPixels(page, "Best match"), 0);
        assert.match(await page.textContent("#pair"), /nudged is moved 2 px left/);
    }));
