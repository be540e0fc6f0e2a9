import { expect, it } from "vitest";
import { hashOfModule } from "../../src/node/module-hash.js";
import { folder } from "../cli/support.js";

const tax = (rate, call = "score") =>
  `const RATE = ${rate};\nexport default { name: "tax", afterMove(context) {\ncontext.${call}(RATE);\n} };\n`;
const of = (files) => hashOfModule(folder(files).path("index.mjs"));

it("is the same in another folder, and with other line endings", async () => {
  expect(await of({ "index.mjs": tax(1).replaceAll("\n", "\r\n") })).toBe(await of({ "index.mjs": tax(1) }));
});

it("changes with a constant of the module", async () => {
  expect(await of({ "index.mjs": tax(2) })).not.toBe(await of({ "index.mjs": tax(1) }));
});

it("changes with a mechanic that the module only passes on", async () => {
  const passing = (code) => of({ "index.mjs": 'export { default } from "./tax.mjs";', "tax.mjs": code });
  expect(await passing(tax(1, "addMoves"))).not.toBe(await passing(tax(1)));
});
