// The other tests rely on the harness to notice a page's errors.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { withPage } from "./support/browser.js";
import { scratchFolder } from "./support/tool.js";

function open(html) {
    const file = path.join(scratchFolder(), "page.html");
    writeFileSync(file, html);
    return withPage(pathToFileURL(file), (page) => page.title());
}

test("a quiet page passes", async () => {
    assert.equal(await open("<title>quiet</title>"), "quiet");
});

test("a console error fails the test", async () => {
    await assert.rejects(open("<script>console.error('logged')</script>"), /logged/);
});

test("an uncaught exception fails the test", async () => {
    await assert.rejects(open("<script>throw new Error('thrown')</script>"), /thrown/);
});
