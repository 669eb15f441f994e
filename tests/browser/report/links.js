// Links to a place in the report, and the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
    click,
    follow,
    hashOf,
    holdClock,
    jump,
    picture,
    place,
    press,
    review,
    texts,
    until,
} from "../support/report.js";

const notice = async (page) => (await texts(page, "#link-notice:visible p")).join();

test("the address names the place, and Back returns to the last", () =>
    review("faulty", "#clip=brute_death&direction=ne&frame=6", async (page) => {
        assert.equal(await place(page), "brute_death · NE 6");
        await jump(page, "lurker_hit", "empty-cell");
        assert.equal(await hashOf(page), "#clip=lurker_hit&direction=n&frame=2&finding=empty-cell");
        await follow(page);
        assert.equal(await place(page), "brute_death · NE 6");
    }));

test("a link is followed whatever its case", () =>
    review("faulty", "#CLIP=Brute_Death&direction=NE&frame=6", async (page) => {
        assert.deepEqual([await place(page), await notice(page)], ["brute_death · NE 6", ""]);
        await follow(page, "lurker-hit");
        assert.deepEqual([await place(page), await notice(page)], ["lurker_hit · NE 0", ""]);
        await follow(page, "compare=BRUTE,Lurker");
        assert.deepEqual((await texts(page, "#pair b")).slice(0, 2), ["brute", "lurker"]);
    }));

test("each part of a link that cannot be followed is named", () =>
    review("faulty", "#clip=<b>gone", async (page) => {
        assert.match(await notice(page), /no clip “<b>gone”, so it shows shambler_walk/);
        for (const [hash, words, shown] of [
            ["clip=brute_atack", /no clip “brute_atack”/, "brute_attack · S 0"],
            ["clip=lurker_dance", /no clip “lurker_dance”/, "lurker_walk · S 0"],
            ["clip=brute_hit&frame=99", /no frame “99”/, "brute_hit · S 3"],
            ["clip=brute_hit&finding=matte", /no such “matte” finding/, "brute_hit · S 0"],
            ["clip=brute_hit&direction=up&zoom=7", /direction=up.*zoom=7/, "brute_hit · S 0"],
            ["clp=brute_hit&constructor=%", /clp=brute_hit.*constructor=%/, "shambler_walk · S 0"],
        ]) {
            await follow(page, hash);
            assert.match(await notice(page), words);
            assert.equal(await place(page), shown);
        }
        await press(page, "j");
        assert.equal(await notice(page), "");
        await follow(page, "compare=brute,dragon");
        assert.match(await notice(page), /no species “dragon”/);
        await click(page, "#link-notice button");
        assert.equal(await notice(page), "");
    }));

test("a shared link keeps every setting of the view", async () => {
    const look = async (page) => [
        await place(page),
        await texts(page, "#zoom-fit, select :checked, #overlays [aria-pressed=true]"),
        await picture(page),
    ];
    let link, seen;
    await review("dressed", "#clip=lamp_walk", async (page) => {
        await press(page, ..."d.--bblvfemotx");
        [link, seen] = [await hashOf(page), await look(page)];
    });
    await review("dressed", link, async (page) => assert.deepEqual(await look(page), seen));
});

test("a link to a comparison keeps its direction, and each pair is a step back", async () => {
    let link;
    await review("faulty", "#compare=brute,lurker", async (page) => {
        await press(page, "d", "d", "b");
        await page.selectOption("#second", "rusher");
        await page.selectOption("#second", "spitter");
        link = await hashOf(page);
        for (const second of ["rusher", "lurker"]) {
            await follow(page);
            assert.equal(await page.inputValue("#second"), second);
        }
    });
    await review("faulty", link, async (page) => {
        assert.deepEqual(await texts(page, "#facing [aria-current]"), ["W"]);
        assert.equal(await page.inputValue("#second"), "spitter");
        await press(page, "c");
        assert.equal(await page.inputValue("#background"), "black");
    });
});

test("a held key does not use up the browser's changes of address", () =>
    review("faulty", "", async (page) => {
        await holdClock(page);
        const changes = await page.evaluate(() => {
            let count = 0;
            const replace = history.replaceState.bind(history);
            history.replaceState = (...args) => replace(...args, count++);
            for (let times = 0; times < 203; times++) document.querySelector("#step-on").click();
            return count;
        });
        assert(changes < 50);
        await until(page, () => location.hash.endsWith("frame=3"));
    }));
