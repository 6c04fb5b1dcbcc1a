import js from "@eslint/js";
import globals from "globals";

const markupFromText = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    files: ["internal/mode/console/page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...markupFromText.map((property) => ({ property, message: "Users' text stays text." }))] },
  },
  { files: ["scripts/*.js"], languageOptions: { globals: globals.node } },
];
