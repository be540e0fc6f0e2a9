import { expect, it } from "vitest";
import { openPool } from "../../src/node/pool.js";

it("starts its threads from CommonJS, since Node aborts if one is ended while it requires an ES module", async () => {
  const pool = openPool(1);
  await pool.destroy();
  expect(pool.options.filename).toMatch(/\.cjs$/);
});
