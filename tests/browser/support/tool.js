// The real binary, and folders for it to work in.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const BINARY =
    process.env.MONSTER_ASSETS_BINARY ?? path.join(ROOT, "build/monster-assets");

const scratch = mkdtempSync(path.join(tmpdir(), "monster-assets-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// An empty folder that goes when the process ends.
export const scratchFolder = () => mkdtempSync(path.join(scratch, "folder-"));

// Returns the standard output of a run that must exit with `status`.
export function run(args, { cwd, status = 0 } = {}) {
    const result = spawnSync(BINARY, args, { cwd, encoding: "utf8", maxBuffer: Infinity });
    assert.ifError(result.error);
    assert.equal(result.status, status, result.stdout + result.stderr);
    return result.stdout;
}
