import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  // Tests run in Node and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
