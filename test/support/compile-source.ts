// Vitest turns each use of an import into a call, which makes the engine several times slower than it is for a user.
// So the source is compiled before each run, file for file, and Node loads it by itself.
import { join } from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { compiled } from "./compiled.js";

export async function setup(project: TestProject) {
  const shared = { absWorkingDir: project.config.root, target: "es2022", format: "esm", sourcemap: true } as const;
  async function compile() {
    await build({ ...shared, entryPoints: ["src/**/*.ts"], outdir: compiled });
    // Most runs of the command would spend longer on loading hundreds of modules than on their work.
    const joined = { bundle: true, splitting: true, platform: "node", packages: "external" } as const;
    await build({ ...shared, ...joined, entryPoints: ["src/cli/main.ts"], outdir: join(compiled, "command") });
  }
  project.onTestsRerun(compile);
  await compile();
}
