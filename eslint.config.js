import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["web/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // Classic scripts, inlined into one page, where they meet through these properties of the window.
    files: ["web/shell/*.js"],
    languageOptions: { sourceType: "script", globals: { config: "readonly", loading: "readonly" } },
    rules: { strict: ["error", "global"] },
  },
];
