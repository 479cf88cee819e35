import js from "@eslint/js";
import globals from "globals";
import looseText from "./tests/lint/loose-text.mjs";

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/**"], ignores: ["site/offline/worker.js"], plugins: { ringside: { rules: { "loose-text": looseText } } }, rules: { "ringside/loose-text": "error" } },
  // Tests run in Node and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
