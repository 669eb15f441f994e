// For all of the repository's JavaScript. Paths are from its root, where scripts/lint runs.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        files: ["lib/**/*.js"],
        languageOptions: { sourceType: "script", globals: globals.browser },
    },
    {
        files: ["tests/benchmarks/**/*.js"],
        languageOptions: { sourceType: "commonjs", globals: globals.node },
    },
    {
        // These tests hand functions to the page.
        files: ["tests/browser/**/*.js"],
        languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    },
];
