import { join } from "node:path";
import { expect, it } from "vitest";
import { root, run } from "./support.js";

it("compiles the programs in types/, and refuses the lines that they mark", () => {
  const folder = join(root, "test/package/types");
  expect(run(folder, process.execPath, join(root, "node_modules/typescript/bin/tsc"))).toBe("");
});
