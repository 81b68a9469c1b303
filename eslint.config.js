import js from "@eslint/js";
import globals from "globals";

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
      globals: { arcadeBuild: "readonly", config: "readonly", loading: "readonly", preloads: "readonly" },
    },
    rules: { strict: ["error", "global"] },
  },
  {
    files: ["web/worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, SITE: "readonly" } },
  },
  { files: ["web/runtime/run_python.mjs"], languageOptions: { globals: globals.node } },
];
