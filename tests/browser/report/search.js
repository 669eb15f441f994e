// The list of species, and its search.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LONGEST, click, press, review, texts } from "../support/report.js";

const listed = (page) => texts(page, "#species button:visible .name");

test("a search ignores case and underscores, and puts the exact name first", () =>
    review("names", "", async (page) => {
        const mages = ["skeleton_mage", LONGEST, "old_skeleton_mage"];
        for (const [query, names] of [
            ["skeleton mage", mages],
            [" Skeleton_Mage", mages],
            ["skeleton", ["skeleton", LONGEST, "skeleton_mage", "old_skeleton_mage"]],
            ["mage old", ["old_skeleton_mage"]],
            ["dragon", []],
        ]) {
            await page.fill("#search", query);
            assert.deepEqual(await listed(page), names, query);
        }
        await page.fill("#search", "skeleton-mage");
        await press(page, "Enter");
        assert.equal(await page.textContent("#kind"), "skeleton_mage");
        await press(page, "j");
        assert.equal(await page.textContent("#kind"), LONGEST);
    }));

test("Escape gives the keys back, from the search and from a menu of species", () =>
    review("names", "", async (page) => {
        await press(page, "/", "i", "m", "Escape", "c");
        assert.equal((await listed(page)).length, 5);
        assert(await page.isVisible("#compare-view"));
        await page.focus("#first");
        await press(page, "Escape", "c");
        assert(await page.isVisible("#clip-view"));
    }));

test("findings that a search or the scope hides are counted, and can be shown again", () =>
    review("mixed", "#clip=rat_walk", async (page) => {
        const notes = () => texts(page, "#no-findings:visible, #elsewhere:visible span");
        await page.fill("#search", "rat");
        assert.deepEqual(await notes(), ["3 findings are hidden by the search."]);
        await page.fill("#search", "boss");
        assert.deepEqual(await notes(), ["2 findings are hidden by the search."]);
        await page.selectOption("#scope", "species");
        assert.deepEqual(await notes(), ["3 findings are in other species."]);
        await click(page, "#elsewhere button");
        assert.deepEqual(await notes(), []);
        assert.equal(await page.locator(".jump:visible").count(), 3);
    }));

// As WCAG defines it, from "rgb(r, g, b)".
function luminance(colour) {
    const [r, g, b] = colour.match(/\d+/g).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test("black art and white art both stand out in the list", () =>
    review("names", "", async (page) => {
        const behind = await page.$eval(
            "#species .portrait",
            (portrait) => getComputedStyle(portrait).backgroundColor,
        );
        const level = luminance(behind) + 0.05;
        assert(level / 0.05 >= 3 && 1.05 / level >= 3, behind);
    }));
