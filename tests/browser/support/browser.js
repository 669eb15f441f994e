// Pages in a browser that is kept off the network. A test fails on any error that its page reports.
import assert from "node:assert/strict";
import { after } from "node:test";

import { launch } from "./launch.js";
import { origins } from "./server.js";

let browser;
after(async () => (await browser)?.close());

function isLocal(url) {
    return ["file:", "data:", "blob:"].includes(url.protocol) || origins.has(url.origin);
}

// A blank page, and the list that its problems go to. `options` are those of Playwright's
// `newContext`, such as `viewport`.
export async function newPage(options) {
    browser ??= launch();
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
    return { page: await context.newPage(), problems };
}

// Opens `url` in what newPage() gave, and resolves to what `use(page)` does.
export async function visit({ page, problems }, url, use) {
    try {
        await page.goto(String(url));
        const result = await use(page);
        // A round trip, so that errors already raised have arrived.
        await page.evaluate(() => {});
        return result;
    } finally {
        // These come first: they are the likely cause of whatever else failed.
        assert.deepEqual(problems.splice(0), []);
    }
}

// The same in a page of its own.
export async function withPage(url, use, options = {}) {
    const opened = await newPage(options);
    return visit(opened, url, use).finally(() => opened.page.context().close());
}
