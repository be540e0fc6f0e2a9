// Prints each benchmark as a Markdown table: all of them, or those named on the command line.
import { cpus } from "node:os";
import { cascades } from "./cascades.mjs";
import { hosting, traffic } from "./hosting.mjs";
import { idle } from "./idle.mjs";
import { levels } from "./levels.mjs";
import { memory } from "./memory.mjs";
import { pace } from "./pace.mjs";
import { presets } from "./presets.mjs";
import { scaling } from "./scaling.mjs";
import { sizes } from "./sizes.mjs";
import { solver } from "./solver.mjs";
import { threads } from "./threads.mjs";
import { undoing } from "./undo.mjs";
import { winding } from "./winding.mjs";

const benchmarks = {
  presets,
  levels,
  scaling,
  cascades,
  winding,
  idle,
  pace,
  undo: undoing,
  hosting,
  traffic,
  memory,
  threads,
  solver,
  sizes,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Use one of: ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  const rows = await benchmarks[name]();
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map(Object.values)].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${name}\n\n${lines.join("\n")}`);
}
