import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", ".tools/", "site/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The engine gets no browser globals: it must run in a page, a worker and Node alike.
  {
    files: ["static/**/*.js", "builder/**/*.js"],
    ignores: ["static/js/engine/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["static/js/engine/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["tests/**/*.js", "benchmarks/**/*.js"], languageOptions: { globals: globals.node } },
];
