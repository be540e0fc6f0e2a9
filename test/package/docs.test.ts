import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll, beforeAll, expect, it } from "vitest";
import { root, run } from "./support.js";

const pages = [
  "README.md",
  "CHANGELOG.md",
  "examples/README.md",
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({ page, text: readFileSync(join(root, page), "utf8") }));

const samples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```ts( no-run)?\n(.*?)^```/gms)].map(([, noRun, code], index) => ({
    name: `${page.replace(/\W/g, "-")}-${index + 1}`,
    runs: !noRun,
    code,
  })),
);

// Inside the package, where "tilefall" names the build, as it does for a user.
const folder = join(root, ".samples");

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { name, code } of samples) writeFileSync(join(folder, `${name}.ts`), code);
});
afterAll(() => rmSync(folder, { recursive: true }));

it("type-checks every sample, and a level imported from JSON with no cast", () => {
  const levels = readdirSync(join(root, "examples/levels")).filter((name) => name.endsWith(".json"));
  const imports = levels.map(
    (name, n) => `import level${n} from "../examples/levels/${name}" with { type: "json" };\ncreateGame(level${n});`,
  );
  writeFileSync(join(folder, "levels.ts"), ['import { createGame } from "tilefall";', ...imports].join("\n"));
  const compilerOptions = {
    strict: true,
    target: "ES2023",
    module: "NodeNext",
    types: ["node"],
    resolveJsonModule: true,
    skipLibCheck: true,
    noEmit: true,
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(run(folder, process.execPath, join(root, "node_modules/typescript/bin/tsc"))).toBe("");
});

it.each(samples.filter(({ runs }) => runs))("runs $name", ({ name, code }) => {
  writeFileSync(join(folder, `${name}.mjs`), transformSync(code, { loader: "ts", target: "node20" }).code);
  const printed = run(folder, process.execPath, `${name}.mjs`).replace(/\s+/g, " ");
  const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, text]) => ` ${text} `);
  expect(
    promised.filter((text) => !` ${printed} `.includes(text)),
    printed,
  ).toEqual([]);
});

it.each(pages)("has no broken link in $page", ({ page, text }) => {
  const anchorsOf = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(root, dirname(page), file) : join(root, page);
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
