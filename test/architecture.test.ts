import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { presetNames } from "tilefall";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { builtInMechanics } from "../src/mechanics/index.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder imports only from the rows above it. The root entry point gathers the rows above its own. */
const ROWS = [
  ["core"],
  ["notation"],
  ["reducers"],
  ["engine"],
  ["mechanics"],
  ["levels"],
  ["index"],
  ["replay", "timeline", "gestures", "bots", "testing"],
  ["node", "queue"],
  ["cli"],
];
const SIDEWAYS = ["bots to replay", "queue to node"];
const WITH_NODE = ROWS.slice(-2).flat();

const folderOf = (path) => path.split(/[/.]/)[0];
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

/** The modules, strings and identifiers that a file's code names. Comments and types of literals do not count. */
function read(path, text) {
  const [strings, globals] = [[], []];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) strings.push(node);
    if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.expression)) globals.push(node.expression.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return { path, folder: folderOf(path), imports, strings, globals };
}

const sources = readdirSync(`${ROOT}src`, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => read(path, readFileSync(`${ROOT}src/${path}`, "utf8")));

function importsOutOfOrder({ path, folder, imports }) {
  return imports.filter((name) => {
    if (!name.startsWith(".")) return name.startsWith("tilefall");
    const target = folderOf(posix.join(posix.dirname(path), name));
    return target !== folder && rowOf(target) >= rowOf(folder) && !SIDEWAYS.includes(`${folder} to ${target}`);
  });
}

function usesOfNode({ folder, imports, globals }) {
  return WITH_NODE.includes(folder)
    ? []
    : [...imports.filter(isBuiltin), ...globals.filter((name) => name === "process" || name === "Buffer")];
}

const kinds = builtInMechanics.flatMap((mechanic) => Object.keys(mechanic.kinds ?? {}));

function kindsInKernel({ folder, strings }) {
  return rowOf(folder) > rowOf("engine") ? [] : strings.map(({ text }) => text).filter((text) => kinds.includes(text));
}

/** Some presets share a name with a cause or a scoring rule, so it is the other side of a comparison that tells. */
function branchesOnPreset({ strings }) {
  const testOf = ({ parent }) =>
    ts.isCaseClause(parent)
      ? parent.parent.parent.expression
      : ts.isBinaryExpression(parent) && /==/.test(parent.operatorToken.getText().replace("!", "="))
        ? parent
        : undefined;
  return strings
    .filter((node) => presetNames.includes(node.text) && /preset/i.test(testOf(node)?.getText() ?? ""))
    .map(({ text }) => text);
}

describe("the source", () => {
  it("has every folder in the order of imports", () => {
    expect(sources.filter(({ folder }) => rowOf(folder) < 0).map(({ path }) => path)).toEqual([]);
  });

  it.each([
    [
      "imports only from the rows above",
      importsOutOfOrder,
      "engine/inputs/a.ts",
      'import type { A } from "../../levels/a.js";',
    ],
    ["uses Node only in the last two rows", usesOfNode, "bots/a.ts", 'const fs = await import("node:fs");'],
    ["names no built-in kind in the engine", kindsInKernel, "engine/a.ts", 'if (tile.kind === "jelly") wobble();'],
    ["does not branch on a preset's name", branchesOnPreset, "cli/a.ts", 'if (level.preset !== "saga") stop();'],
  ])("%s", (_, faultsOf, ...offender) => {
    expect(sources.flatMap((file) => faultsOf(file).map((fault) => `${file.path}: ${fault}`))).toEqual([]);
    expect(faultsOf(read(...offender))).toHaveLength(1);
  });
});

describe("the lint rule against what differs between JavaScript engines", () => {
  const INEXACT = [
    "Math.random()",
    "Math.pow(2, 3)",
    "Math.exp(1)",
    "Math.log(2)",
    "Math.sin(1)",
    "2 ** 3",
    "Date.now()",
    "performance.now()",
  ];
  // Without type information, so that no program has to be built.
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
    ruleFilter: ({ ruleId }) => ruleId.startsWith("no-restricted"),
  });

  it.each([...ROWS.slice(0, rowOf("index")).flat(), "replay"])("fires in %s", async (folder) => {
    const text = [...INEXACT, "Math.floor(2.5)"].join(";\n");
    const [{ messages }] = await eslint.lintText(text, { filePath: `${ROOT}src/${folder}/sample.ts` });
    expect(messages.map(({ line }) => INEXACT[line - 1])).toEqual(INEXACT);
  });
});
