// The report of a catalog whose assets differ in cell, pivot and directions.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
    BLUE,
    PINK,
    extentOf,
    jump,
    picture,
    place,
    press,
    review,
    texts,
} from "../support/report.js";

test("each clip has its own cell and rose", () =>
    review("mixed", "#clip=rat_walk", async (page) => {
        for (const [key, caption, rose] of [
            ["j", "48×56, pivot 24,47", "S SW W NW N NE E SE"],
            ["j", "200×200, pivot 100,168", "S W N E"],
            ["j", "64×48, pivot 30,38", "SW W NW NE E SE"],
            ["s", "32×40, pivot 16,32", ""],
        ]) {
            await press(page, key);
            assert.equal(await page.textContent("#legend"), caption);
            assert.equal((await texts(page, "#rose button:visible")).join(" "), rose);
            const [across, down] = caption.match(/\d+/g);
            for (const canvas of ["#close-up canvas", "#strip canvas"]) {
                const { width, height } = await picture(page, canvas);
                assert.equal(width * down, height * across);
            }
        }
    }));

test("a clip that lacks the direction shows its nearest, and turns through its own", () =>
    review("mixed", "#clip=fox_walk&direction=n", async (page) => {
        assert.equal(await place(page), "fox_walk · NW 0");
        assert.match(await page.textContent("#link-notice"), /no direction N\. The nearest is NW/);
        await press(page, "d");
        assert.equal(await place(page), "fox_walk · NE 0");
        await press(page, "s");
        assert.equal(await place(page), "fox_idle · S 0");
        await press(page, "w");
        assert.equal(await place(page), "fox_walk · NE 0");
    }));

test("a zoom that was chosen for a small cell is held to what a large one allows", () =>
    review("mixed", "#clip=rat_walk", async (page) => {
        await press(page, ..."+++++");
        assert.equal(await page.textContent("#zoom-fit"), "32×");
        await press(page, "j", "j");
        assert.equal(await page.textContent("#zoom-fit"), "16×");
        await press(page, "-");
        assert.equal(await page.textContent("#zoom-fit"), "12×");
    }));

test("marks lie in the clip's own cell", () =>
    review("mixed", "", async (page) => {
        await jump(page, "boss_walk", "edge-clearance");
        assert.equal(await place(page), "boss_walk · W 1");
        assert.deepEqual(await extentOf(page, PINK, 200), [199, 100, 199, 102]);
        await jump(page, "twin_walk", "silhouette-iou");
        assert.deepEqual(await extentOf(page, PINK, 70), [42, 14, 45, 15]);
        assert.equal(await extentOf(page, BLUE, 70), null);
    }));

test("a cut is marked at the edge of the source frame, inside the cell that pads it", () =>
    review("cut", "#clip=block_walk&finding=edge-clearance", async (page) => {
        assert.deepEqual(await texts(page, "#strip .marked"), ["2"]);
        assert.deepEqual(await extentOf(page, PINK), [39, 18, 39, 46]);
    }));

test("species are compared pivot on pivot, in the directions that both have", () =>
    review("mixed", "#compare=goblin,twin", async (page) => {
        assert.match(await page.textContent("#verdict"), /^IoU 0\.9\d\d /);
        assert.deepEqual(await texts(page, ".tiles:nth-of-type(1) span"), ["S", "W", "N", "E"]);
        for (const direction of "SWNE") {
            const overlay = `#pair [aria-label="Overlaid, ${direction}"]`;
            const { width, pixels } = await picture(page, overlay);
            const count = (colour) => pixels.filter((pixel) => pixel === colour).length;
            assert.deepEqual([count(PINK), count(BLUE)], [0, 8 * (width / 70) ** 2]);
        }
    }));

test("species with no direction in common are not compared", () =>
    review("mixed", "#compare=statue,crab", async (page) => {
        assert.equal(await page.textContent("#verdict"), "not compared: no direction in common");
        assert.equal((await texts(page, "#pair b, #pair span")).join(" "), "statue SE crab W E");
        const closest = await texts(page, "#closest .name");
        assert.equal(closest.length, 21 - 3, "the statue meets no boss, crab or twin");
        assert(!closest.includes("crab · statue"));
        await page.locator("#silhouettes").scrollIntoViewIfNeeded();
        await page.getByRole("button", { name: "statue SE · 1×" }).waitFor();
    }));
