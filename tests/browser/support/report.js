// Opens the report of a project from report_art.py, and reads what it shows.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { newPage, visit, withPage } from "./browser.js";
import { IS_FIREFOX } from "./launch.js";
import { ROOT, run, scratchFolder } from "./tool.js";

export const PINK = "255,46,154,255";
export const BLUE = "20,175,240,255";
export const DESKTOP = { width: 1280, height: 800 };
export const PHONES = [
    { width: 844, height: 390 },
    { width: 390, height: 844 },
    { width: 320, height: 568 },
];
export const LONGEST = "skeleton_mage_of_the_far_northern_wastes"; // in the project "names"
const USUAL = {
    viewport: DESKTOP,
    reducedMotion: "reduce",
    permissions: IS_FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
};
const projects = new Map();

export function project(name) {
    if (!projects.has(name)) {
        const cwd = scratchFolder();
        const env = { ...process.env, PYTHONPATH: path.join(ROOT, "tests/cli") };
        execFileSync(
            process.env.MONSTER_ASSETS_PYTHON ?? "python3",
            ["-B", path.join(ROOT, "tests/browser/report_art.py"), name, cwd],
            { env },
        );
        projects.set(name, cwd);
    }
    return projects.get(name);
}

export function review(name, hash, use, options = {}) {
    const file = path.join(project(name), "report.html");
    if (!existsSync(file)) run(["report", "-o", file], { cwd: project(name) });
    return open(`${pathToFileURL(file)}${hash}`, use, options);
}

// Runs in the page. `window.scriptFiles` gets the name of each script that it loads, and
// `window.bitmaps` each image that it decodes. An image that has been let go of has no width.
function watchArt() {
    window.scriptFiles = [];
    const onLoad = ({ target }) =>
        target.src && window.scriptFiles.push(target.src.split("/").pop());
    document.addEventListener("load", onLoad, true);
    const create = window.createImageBitmap;
    window.bitmaps = [];
    window.createImageBitmap = async (source) => {
        const bitmap = await create(source);
        window.bitmaps.push(bitmap);
        return bitmap;
    };
}

let shared;
let visits = 0;

// A new page costs more than most tests, so they share one unless they need more than a viewport.
export async function open(url, use, { viewport = DESKTOP, ...options } = {}) {
    const onceSettled = (page) => settled(page).then(() => use(page));
    if (Object.keys(options).length) {
        return withPage(url, onceSettled, { ...USUAL, viewport, ...options });
    }
    if (!shared) {
        shared = await newPage(USUAL);
        await shared.page.addInitScript(watchArt);
    }
    await shared.page.setViewportSize(viewport);
    // With a new query, the page loads again even if only the hash differs.
    return visit(shared, Object.assign(new URL(url), { search: visits++ }), onceSettled);
}

// Unlike Playwright's own waits, this needs no script to be injected into each page.
export const until = (page, condition, argument) =>
    page.evaluate(`new Promise((resolve, reject) => {
        const holds = ${condition};
        const end = Date.now() + 60_000;
        (function check() {
            if (holds(${JSON.stringify(argument)})) resolve();
            else if (Date.now() > end) reject(new Error("timed out: " + holds));
            else setTimeout(check, 10);
        })();
    })`);

export const settled = (page) =>
    until(page, () => document.querySelector("section:not([hidden])[aria-busy=false]"));

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const hashOf = (page) => page.evaluate(() => location.hash);
export const focused = (page) => page.evaluate(() => document.activeElement.textContent);

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settled(page);
    }
}

export async function click(page, selector) {
    await page.click(selector);
    await settled(page);
}

// Goes to a hash, or back if there is none, and waits for the page to follow.
export async function follow(page, hash) {
    await page.evaluate(
        (to) =>
            new Promise((resolve) => {
                addEventListener("hashchange", () => resolve(), { once: true });
                if (to) location.hash = to;
                else history.back();
            }),
        hash,
    );
    await settled(page);
}

// Stops the page's clock. The function that it gives moves the clock on, and lets the page draw.
export async function holdClock(page) {
    await page.evaluate(() => {
        window.clockMs = performance.now();
        performance.now = () => window.clockMs;
    });
    return (ms) =>
        page.evaluate((by) => {
            window.clockMs += by;
            return new Promise((drawn) => requestAnimationFrame(() => drawn()));
        }, ms);
}

// Whether all of it is on the screen, and none of it is scrolled out of what holds it.
export const isInSight = (page, selector) =>
    page.evaluate(
        (wanted) =>
            new Promise((resolve) => {
                const watcher = new IntersectionObserver(([{ intersectionRatio, target }]) => {
                    watcher.disconnect();
                    resolve(target.checkVisibility() && intersectionRatio > 0.99);
                });
                watcher.observe(document.querySelector(wanted));
            }),
        selector,
    );

// Such as "brute_attack · W 3".
export async function place(page) {
    const [frame] = await texts(page, "#strip [aria-current]");
    return `${await page.textContent("#cell-name")} ${frame}`;
}

// Its pixels are "r,g,b,a", row by row.
export async function picture(page, selector = "#close-up canvas") {
    const { pixels, ...size } = await page.evaluate((wanted) => {
        const canvas = document.querySelector(wanted);
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const shown = canvas.getBoundingClientRect().width * devicePixelRatio;
        return { width, height, shown, pixels: data.join() };
    }, selector);
    return { ...size, pixels: pixels.match(/\d+,\d+,\d+,\d+/g) };
}

// The box around a colour, in pixels of the cell: [left, top, right, bottom].
export const extentOf = (page, colour, cellWidth = 48, selector = "#close-up canvas") =>
    page.evaluate(
        ([rgba, across, wanted]) => {
            const canvas = document.querySelector(wanted);
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            const [number] = new Uint32Array(Uint8Array.from(rgba).buffer);
            const [xs, ys] = [new Set(), new Set()];
            new Uint32Array(data.buffer).forEach((pixel, at) => {
                if (pixel !== number) return;
                xs.add(Math.floor(((at % width) * across) / width));
                ys.add(Math.floor((Math.floor(at / width) * across) / width));
            });
            if (!xs.size) return null;
            return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
        },
        [colour.split(","), cellWidth, selector],
    );

export async function jump(page, asset, rule) {
    await page.locator(".jump", { hasText: asset }).filter({ hasText: rule }).click();
    await settled(page);
}
