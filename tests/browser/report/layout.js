// Screens of every size.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
    DESKTOP,
    LONGEST,
    PHONES,
    click,
    follow,
    isInSight,
    place,
    press,
    review,
    texts,
} from "../support/report.js";

// Runs in the page. Lists each piece of text that is cut off or lies over another.
function spoiledLabels() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const spoiled = [];
    const seen = [];
    const holds = (outer, inner) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
    const shared = (a, b) => ({
        left: Math.max(a.left, b.left),
        right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top),
        bottom: Math.min(a.bottom, b.bottom),
    });
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement;
        if (!node.data.trim() || !parent.checkVisibility() || parent.closest("#status")) continue;
        const holders = [".name", "button, li, figcaption, .tiles > div, body"]
            .map((selector) => parent.closest(selector)?.getBoundingClientRect())
            .filter(Boolean);
        const scroller = parent.closest("#species, #strip, #closest, aside, main");
        const range = new Range();
        range.selectNode(node);
        for (const line of range.getClientRects()) {
            if (!holders.every((holder) => holds(holder, line))) spoiled.push(`cut: ${node.data}`);
            const box = scroller ? shared(line, scroller.getBoundingClientRect()) : line;
            for (const other of seen) {
                const { left, right, top, bottom } = shared(box, other.box);
                const overlaps = right - left > 1 && bottom - top > 5;
                if (overlaps) spoiled.push(`${node.data} lies over ${other.text}`);
            }
            seen.push({ box, text: node.data });
        }
    }
    const wide = [document.documentElement, document.querySelector("main")].filter(
        ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
    );
    return [...spoiled, ...wide.map(({ tagName }) => `${tagName} scrolls sideways`)];
}

function smallControls() {
    return [...document.querySelectorAll("button, select, input, summary")]
        .filter((control) => control.checkVisibility())
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.id || control.textContent);
}

const PLACES = {
    faulty: [
        "clip=spitter_attack&finding=mirror-pairs&points=1&boxes=1&onion=1",
        "clip=brute_attack&zoom=16&gone=1",
        "compare=ghoul,shambler",
    ],
    names: [`clip=${LONGEST}_summon_the_restless_dead`, `compare=${LONGEST},imp`],
};

for (const viewport of [DESKTOP, { width: 1024, height: 600 }, ...PHONES]) {
    const size = `${viewport.width}x${viewport.height}`;
    const isPhone = PHONES.includes(viewport);
    test(`at ${size}, labels are whole${isPhone ? " and controls are 44 px" : ""}`, async () => {
        for (const [name, hashes] of Object.entries(PLACES)) {
            const check = async (page) => {
                for (const hash of hashes) {
                    await follow(page, hash);
                    assert.deepEqual(await page.evaluate(spoiledLabels), [], hash);
                    if (isPhone) assert.deepEqual(await page.evaluate(smallControls), [], hash);
                }
            };
            await review(name, "", check, { viewport });
        }
    });
    if (!isPhone) continue;

    test(`at ${size}, a finding's text and its picture are on screen together`, () => {
        const chooseFindings = async (page) => {
            for (const control of [".jump", "#next-finding", "#next-finding"]) {
                await click(page, control);
                const [message] = await texts(page, ".jump[aria-current] .message");
                assert.equal(await page.textContent("#chosen .message"), message);
                for (const part of ["#chosen", "#pane canvas", "#next-finding"]) {
                    assert(await isInSight(page, part), part);
                }
            }
            await click(page, "#show-remedy");
            assert(await isInSight(page, ".remedy .file"));
        };
        return review("faulty", "", chooseFindings, { viewport });
    });

    test(`at ${size}, a link to a finding still says what it could not follow`, () => {
        const check = async (page) => assert(await isInSight(page, "#link-notice p"));
        return review("faulty", "#clip=brute_atack&finding=edge-clearance", check, { viewport });
    });

    test(`at ${size}, a pair that is chosen from a list comes into sight`, () => {
        const choosePairs = async (page) => {
            for (const list of ["#closest", "#silhouettes"]) {
                await click(page, `${list} button:nth-child(3)`);
                for (const part of ["#verdict", "#pair canvas"]) {
                    assert(await isInSight(page, part), `${list}: ${part}`);
                }
            }
            await press(page, "Home");
            assert(await isInSight(page, "#silhouettes [aria-current]"), "keys stay in the list");
        };
        return review("faulty", "#compare", choosePairs, { viewport });
    });
}

test("a phone on its side has the whole sprite and its controls on the first screen", () => {
    const check = async (page) => {
        for (const part of ["#species button", "#clips", "#pane canvas", "#transport"]) {
            assert(await isInSight(page, part), part);
        }
        await click(page, "#clips button:nth-child(2)");
        await click(page, "#step-on");
        assert.equal(await place(page), "shambler_attack · S 1");
    };
    return review("faulty", "", check, { viewport: PHONES[0] });
});
