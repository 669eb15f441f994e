// The system's Chromium, kept off the network. A test fails on any error that its page reports.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { origins } from "./server.js";

const FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // WebGL in software, so that every machine draws the same pixels.
    "--disable-gpu",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
];

let browser;
after(async () => (await browser)?.close());

function findChromium() {
    const name = process.env.CHROMIUM || "chromium";
    const folders = process.env.PATH.split(path.delimiter);
    const found = folders.map((folder) => path.resolve(folder, name)).find(existsSync);
    assert(found, `${name} was not found: install it, or set CHROMIUM`);
    return found;
}

function isLocal(url) {
    return ["file:", "data:", "blob:"].includes(url.protocol) || origins.has(url.origin);
}

// Opens `url` and resolves to what `use(page)` does. `options` are those of Playwright's
// `newContext`, such as `viewport`.
export async function withPage(url, use, options = {}) {
    browser ??= chromium.launch({ executablePath: findChromium(), args: FLAGS });
    const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
    const problems = [];
    context.on("weberror", (event) => problems.push(event.error().stack));
    context.on("console", (message) => {
        if (message.type() === "error") problems.push(message.text());
    });
    await context.route(
        (target) => !isLocal(target),
        (route) => {
            problems.push(`blocked a request for ${route.request().url()}`);
            return route.abort();
        },
    );
    try {
        const page = await context.newPage();
        await page.goto(String(url));
        const result = await use(page);
        // A round trip, so that errors already raised have arrived.
        await page.evaluate(() => {});
        return result;
    } finally {
        await context.close();
        // These come first: they are the likely cause of whatever else failed.
        assert.deepEqual(problems, []);
    }
}
