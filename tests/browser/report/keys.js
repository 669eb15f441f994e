// The keyboard, and where the focus goes.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
    click,
    focused,
    hashOf,
    holdClock,
    place,
    press,
    review,
    texts,
} from "../support/report.js";

test("the keyboard reaches every clip, direction, frame and finding", () =>
    review("faulty", "", async (page) => {
        assert.equal(await page.textContent("#play"), "Play", "reduced motion starts paused");
        await press(page, "j", "s", "d", "d", ",");
        assert.equal(await place(page), "rusher_attack · W 5");
        await press(page, "/", "L", "u", "r", "Enter", "n");
        assert.equal(await place(page), "lurker_hit · N 2");
        assert.equal(await page.locator("#species button:visible").count(), 1);
        await page.focus("#strip [aria-current]");
        await press(page, "ArrowRight", "ArrowLeft", "ArrowRight");
        assert.equal(await place(page), "lurker_hit · N 3");
        await press(page, "?");
        assert(await page.getByRole("dialog", { name: "Keys" }).isVisible());
        await press(page, "Escape");
        assert(await page.locator("#help").isHidden());
    }));


test("Space plays or pauses after a click on any control", () =>
    review("faulty", "", async (page) => {
        for (const control of ["#zoom-in", "[value=edge]", "#step-on", ".jump", "#clips button"]) {
            await click(page, control);
            const link = await hashOf(page);
            await holdClock(page);
            await press(page, "Space");
            assert.equal(await page.textContent("#play"), "Pause", control);
            await press(page, "Space");
            assert.equal(await hashOf(page), link, `${control} was pressed again`);
        }
    }));

test("Space presses a button that was reached with Tab", () =>
    review("faulty", "", async (page) => {
        await page.focus("[value=floor]");
        await press(page, "Tab", "Space");
        assert.equal(await page.getAttribute("[value=edge]", "aria-pressed"), "true");
        assert.equal(await page.textContent("#play"), "Play");
    }));

test("the focus follows the next finding", () =>
    review("faulty", "", async (page) => {
        await click(page, "#zoom-in");
        for (const key of "nnp") {
            await press(page, key);
            assert.deepEqual([await focused(page)], await texts(page, ".jump[aria-current]"));
        }
    }));

test("in the rose, the focus moves the way that the arrow points", async () => {
    const walk = (route) => async (page) => {
        await page.focus("#rose [aria-current]");
        for (const [arrow, direction] of route.split(", ").map((step) => step.split(" "))) {
            await press(page, `Arrow${arrow}`);
            assert.equal(await focused(page), direction, route);
            assert((await page.textContent("#cell-name")).endsWith(` ${direction}`));
        }
    };
    await review("faulty", "", walk("Right SE, Up E, Left W, Left W, Up NW, Right N, Down S"));
    await review("mixed", "#clip=boss_walk&direction=s", walk("Left W, Up N, Right E, Right E"));
});

test("the help lists a key for every overlay", () =>
    review("dressed", "#clip=rat_walk", async (page) => {
        const keys = await texts(page, "#keys kbd");
        const pressed = () => texts(page, "#overlays [aria-pressed=true]");
        assert.deepEqual(await pressed(), ["Pivot", "Floor", "Marks"]);
        for (const key of "vfemotx") assert(keys.includes(key), key);
        await press(page, ..."vfemotx");
        assert.deepEqual(await pressed(), ["Edge", "Onion", "Points", "Boxes"]);
    }));
