// Opens the report of a project from report_art.py, and reads what it shows.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { withPage } from "./browser.js";
import { ROOT, run, scratchFolder } from "./tool.js";

export const PINK = "255,46,154,255";
export const BLUE = "20,175,240,255";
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

export function open(url, use, options = {}) {
    return withPage(
        url,
        async (page) => {
            await settled(page);
            await use(page);
        },
        { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...options },
    );
}

export const settled = (page) => page.waitForSelector("section:not([hidden])[aria-busy=false]");
export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settled(page);
    }
}

// Loads the page again, and from then on keeps every image that it decodes in `window.bitmaps`.
// One that has been let go of has no width.
export async function watchBitmaps(page) {
    await page.addInitScript(() => {
        const create = window.createImageBitmap;
        window.bitmaps = [];
        window.createImageBitmap = async (source) => {
            const bitmap = await create(source);
            window.bitmaps.push(bitmap);
            return bitmap;
        };
    });
    await page.reload();
    await settled(page);
}

// Such as "brute_attack · W 3".
export async function place(page) {
    const [frame] = await texts(page, "#strip [aria-current]");
    return `${await page.textContent("#close-up b")} ${frame}`;
}

// Its pixels are "r,g,b,a", row by row.
export async function picture(page, selector = "#close-up canvas") {
    const { pixels, ...size } = await page
        .locator(selector)
        .first()
        .evaluate((canvas) => {
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            const pixels = Array.from({ length: width * height }, (_, at) =>
                data.slice(4 * at, 4 * at + 4),
            );
            const shown = canvas.getBoundingClientRect().width * devicePixelRatio;
            return { width, height, shown, pixels: pixels.join(" ") };
        });
    return { ...size, pixels: pixels.split(" ") };
}

// The box round a colour in the close-up, in pixels of the cell: [left, top, right, bottom].
export async function extentOf(page, colour, cellWidth = 48) {
    const { width, pixels } = await picture(page);
    const places = pixels.flatMap((pixel, at) => (pixel === colour ? [at] : []));
    const [xs, ys] = [(at) => at % width, (at) => Math.floor(at / width)].map((axis) => [
        ...new Set(places.map((at) => Math.floor((axis(at) * cellWidth) / width))),
    ]);
    return places.length
        ? [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
        : null;
}

export async function jump(page, asset, rule) {
    await page.locator(".jump", { hasText: asset }).filter({ hasText: rule }).click();
    await settled(page);
}
