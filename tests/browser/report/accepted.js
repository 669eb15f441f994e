// The report of a project in which all but one finding are accepted.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PINK, extentOf, jump, place, press, review, texts } from "../support/report.js";

test("accepted findings are folded away, and no badge or key counts them", () =>
    review("accepted", "", async (page) => {
        assert.deepEqual(await texts(page, ".rule:visible"), ["error · mirror-pairs"]);
        assert.deepEqual(await texts(page, "#totals .badge"), ["1 error"]);
        assert.equal(await page.textContent("#accepted summary"), "2 accepted");
        await press(page, "n", "n");
        assert.match(await place(page), /^hound_hit/);
    }));

test("an accepted finding has its reason, and its marks on the art", () =>
    review("accepted", "", async (page) => {
        await page.click("#accepted summary");
        const reasons = await texts(page, ".reason");
        assert.deepEqual(reasons, ["Reason: <b>old</b>", "Reason: none given"]);
        await jump(page, "ogre_walk", "accepted · edge-clearance");
        assert.equal(await place(page), "ogre_walk · W 1");
        assert.deepEqual(await extentOf(page, PINK), [0, 30, 0, 30]);
    }));

test("an accepted pair is no error in the comparison", () =>
    review("accepted", "#compare=hound,twin", async (page) => {
        assert.deepEqual(await texts(page, "#verdict .badge"), ["accepted"]);
    }));
