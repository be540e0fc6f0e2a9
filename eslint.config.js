import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { looseSpread } from "./scripts/lint-loose-spread.js";

const portable = "Engines disagree on this, and a seed must give the same game on all of them.";
const inexact = "random pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh";

export default defineConfig(
  { ignores: ["**/dist", "coverage", "reference", ".samples", ".compiled", ".types"] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["examples/getting-started/main.js", "test/system/support/dom-page.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["src/**/*.ts", "examples/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // The one enum names the keys that are no color, and a key is any small number.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/{node,queue,cli}/**"],
    plugins: { tilefall: { rules: { "loose-spread": looseSpread } } },
    rules: { "tilefall/loose-spread": "error" },
  },
  {
    // The grid has a wall around it, so every index that the kernel reads is in range.
    files: ["src/{core,board,reducers,kernel,parts,levels,bare,replay,duel,bots,generate,controller,host}/**/*.ts"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: [
      "src/{core,api,board,reducers,kernel,parts,presets,rules-one,levels,bare,lean,replay,duel,generate,host}/**/*.ts",
    ],
    rules: {
      "no-restricted-properties": [
        "error",
        ...inexact.split(" ").map((property) => ({ object: "Math", property, message: portable })),
      ],
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "crypto", "Intl", "structuredClone"].map((name) => ({ name, message: portable })),
      ],
      "no-restricted-syntax": ["error", { selector: "[operator='**'], [operator='**=']", message: portable }],
    },
  },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
);
