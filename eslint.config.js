import js from "@eslint/js";
import globals from "globals";

const SHARED = [
  "address", "announce", "arcadeBuild", "arcadeRoutes", "config", "door", "gamepads", "hints", "keyboardFocus",
  "loading", "preloads",
];

export default [
  js.configs.recommended,
  {
    files: ["web/**/*.{js,mjs}", "tests/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // Classic scripts, inlined into one page, where they meet through these properties of the window.
    files: ["web/shell/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: Object.fromEntries(SHARED.map((name) => [name, "readonly"])),
    },
    rules: { strict: ["error", "global"] },
  },
  { files: ["web/shell/browsers.js"], languageOptions: { ecmaVersion: 5 }, rules: { "no-var": "off" } },
  {
    files: ["web/worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, SITE: "readonly" } },
  },
  { files: ["web/runtime/run_python.mjs"], languageOptions: { globals: globals.node } },
];
