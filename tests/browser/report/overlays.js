// What can be drawn with the art: guides, the onion skin, passes, points and boxes.
import assert from "node:assert/strict";
import { test } from "node:test";

import { extentOf, jump, picture, press, review, texts } from "../support/report.js";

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


// 60% of each ghost's colour over black.
const [BEFORE, AFTER] = [/^15[2-4],9[1-3],3[5-7],255$/, /^4[5-7],13[4-6],15[2-4],255$/];

// The colour in the middle of a pixel of a 48 px cell.
async function colourAt(page, x, y) {
    const { width, pixels } = await picture(page);
    const [across, down] = [x, y].map((place) => Math.floor(((place + 0.5) * width) / 48));
    return pixels[down * width + across];
}

test("the onion skin shows the frames before and after, and wraps only in a loop", () =>
    review("dressed", "#clip=bar_walk&frame=0&background=black&zoom=2", async (page) => {
        const barOf = (frame) => colourAt(page, 5 + 10 * frame, 20);
        assert.equal(await barOf(1), "0,0,0,255");
        await press(page, "o");
        assert.match(await barOf(3), BEFORE);
        assert.match(await barOf(1), AFTER);
        assert.equal(await barOf(2), "0,0,0,255");
        await press(page, "s");
        assert.equal(await barOf(3), "0,0,0,255");
        assert.deepEqual(await texts(page, "#key span"), ["after: frame 1"]);
    }));

test("a finding about time turns the onion skin on, until another is chosen", () =>
    review("slips", "", async (page) => {
        const ghosts = () => texts(page, "#key span");
        await jump(page, "brute_walk", "frame-jitter");
        assert.deepEqual(await ghosts(), ["before: frame 2", "after: frame 4"]);
        await jump(page, "brute_walk", "pinhole");
        assert.deepEqual(await ghosts(), []);
        await press(page, "n", "o");
        assert.deepEqual(await ghosts(), []);
        await press(page, "p", "n");
        assert.equal((await ghosts()).length, 2);
    }));

test("each pass is shown in the colour's place, and a clip that lacks one says so", () =>
    review("dressed", "#clip=lamp_walk&zoom=2", async (page) => {
        for (const [pass, colour] of Object.entries({
            normal: "128,128,255,255",
            emissive: "255,200,0,255",
            shadow: "0,0,0,255",
            mask: "255,255,255,255",
        })) {
            await press(page, "l");
            assert.equal(await page.textContent("#frame-name"), `frame 0 · ${pass} pass`);
            assert.deepEqual(await extentOf(page, colour), [19, 20, 28, 46]);
        }
        await press(page, "j");
        assert.equal(await page.textContent("#frame-name"), "frame 0 · no mask pass");
        assert.deepEqual(await extentOf(page, "9,9,9,255"), [4, 10, 7, 39]);
    }));

test("a pass whose art is missing can be chosen, and the page says what is wrong", () =>
    review("dressed", "#clip=bar_walk", async (page) => {
        await press(page, "l");
        assert.equal(await page.textContent("#frame-name"), "frame 0 · no shadow pass");
        assert.match(await page.textContent("#legend"), /^This pass is missing: .+/);
    }));

test("points and boxes are drawn and measured from the pivot, in each frame and direction", () =>
    review("dressed", "#clip=rat_walk&direction=w&zoom=6&pivot=0&floor=0", async (page) => {
        await press(page, "t", "x");
        // The art's origin is at 16,28, and the cell's pivot at 24,47.
        assert.deepEqual(await texts(page, "#key span"), [
            "body 10×16 at -4, -16",
            "hit 8×6 at -14, -8",
            "mouth 2×2 at -12, -24",
            "mouth -11, -23",
        ]);
        assert.deepEqual(await extentOf(page, "255,255,255,255"), [20, 31, 29, 46]);
        assert.deepEqual(await extentOf(page, "255,107,107,255"), [10, 39, 17, 44]);
        assert.deepEqual(await extentOf(page, "93,255,93,255"), [12, 23, 13, 24]);
        await press(page, "d", ".");
        const [, hit, , mouth] = await texts(page, "#key span");
        assert.deepEqual([hit, mouth], ["hit not in this frame", "mouth 9, -21"]);
    }));

test("a project with no passes or points has no controls for them", () =>
    review("slips", "", async (page) => {
        assert.equal(await page.locator("#pass:visible, #show-points:visible").count(), 0);
    }));
