import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { presetNames } from "tilefall";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { fullKit } from "../src/levels/built-in.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A folder imports only from the rows above it. The two entry points for games gather the rows above theirs. */
const ROWS = [
  ["core"],
  ["api"],
  ["board"],
  ["reducers"],
  ["kernel"],
  ["rules-one"],
  ["parts"],
  ["presets"],
  ["levels", "bare"],
  ["index", "lean"],
  ["replay", "timeline", "gestures", "duel", "bots", "testing"],
  ["generate"],
  ["controller"],
  ["dom", "host"],
  ["node", "queue"],
  ["cli"],
];
const SIDEWAYS = ["duel to replay", "bots to replay", "bots to duel", "queue to node"];
const WITH_NODE = ROWS.slice(-2).flat();

const folderOf = (path) => path.split(/[/.]/)[0];
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

const resolve = (path, name) => posix.join(posix.dirname(path), name).replace(/\.js$/, ".ts");

/** The modules, strings and identifiers that a file's code names. Comments and types of literals do not count. */
function read(path, text) {
  const [strings, globals, identifiers, imported, loads] = [[], [], [], [], []];
  const visit = (node) => {
    if (ts.isIdentifier(node)) identifiers.push(node.text);
    if (ts.isImportSpecifier(node)) imported.push((node.propertyName ?? node.name).text);
    const isForTypes = node.importClause?.isTypeOnly || node.isTypeOnly;
    if (node.moduleSpecifier?.text.startsWith(".") && !isForTypes) loads.push(resolve(path, node.moduleSpecifier.text));
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) strings.push(node);
    if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.expression)) globals.push(node.expression.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return { path, folder: folderOf(path), imports, imported, loads, strings, globals, identifiers };
}

const sources = readdirSync(`${ROOT}src`, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => read(path, readFileSync(`${ROOT}src/${path}`, "utf8")));

function importsOutOfOrder({ path, folder, imports }) {
  return imports.filter((name) => {
    if (!name.startsWith(".")) return name.startsWith("tilefall");
    const target = folderOf(resolve(path, name));
    return target !== folder && rowOf(target) >= rowOf(folder) && !SIDEWAYS.includes(`${folder} to ${target}`);
  });
}

function usesOfNode({ folder, imports, globals }) {
  return WITH_NODE.includes(folder)
    ? []
    : [...imports.filter(isBuiltin), ...globals.filter((name) => name === "process" || name === "Buffer")];
}

/** The files that lead back to this one, of those that it loads. */
function circlesThrough({ path, loads }) {
  const loadsOf = new Map(sources.map((file) => [file.path, file.loads]));
  return loads.filter((first) => {
    const reached = new Set([first]);
    for (const file of reached) for (const next of loadsOf.get(file) ?? []) reached.add(next);
    return reached.has(path);
  });
}

const { parts, inputs } = fullKit();
const kindNames = parts.flatMap(({ kinds = {} }) => Object.keys(kinds));
// "blast" is also the cause of a special piece's hits. A branch on the preset of that name is caught below.
const partNames = [...kindNames, ...inputs.keys(), ...presetNames].filter((name) => name !== "blast");

function namesInKernel({ folder, strings }) {
  return folder === "kernel" ? strings.map(({ text }) => text).filter((text) => partNames.includes(text)) : [];
}

/** The sieves are the shortcut for plain square boards, and read the grid's arrays as they lie in memory. */
const KNOW_THE_STRIDE = ["board/geometry.ts", "board/terrain.ts", "board/grid.ts", "parts/inputs/sieves.ts"];

function ownGeometry({ path, identifiers }) {
  return KNOW_THE_STRIDE.includes(path) ? [] : identifiers.filter((name) => name === "stride");
}

/** The parts that kinds need, and the one search that reads the grid, since it would be slow through the context. */
const FOR_KINDS = [
  ...["layers/layers", "layers/blockers", "hooks/kind-hooks", "specials/firing"].map((name) => `parts/${name}.ts`),
  ...["rules-one/bombs.ts", "parts/specials/target.ts"],
];

/** A kind has the context and nothing more, as a user's has. It may load other kinds, and `core/` to check its data. */
function internalsInKind({ path, loads }) {
  const isInternal = (file) => !/^(core|api|parts\/kinds)\//.test(file) && !FOR_KINDS.includes(file);
  return path.startsWith("parts/kinds/") ? loads.filter(isInternal) : [];
}

/** What plays waves or phases. A part asks for those, and may only begin a turn, from a move that it owns. */
const PLAYERS = ["runWaves", "playWavePhase", "playPhase", "finishTurn", "settle", "clear", "testEndings"];
const ENTRIES = ["playBoardMove", "playSideMove", "beginSideMove", "playAtOnce", "playFrom", "playEnding"];
const OWN_MOVES =
  /^parts\/(clock\/(fall-timer|sweep|idle-turns|time)|pace\/timed-rise|boosters\/(booster-move|use)|mechanics\/custom-move)\.ts$/;
/** The second way to schedule a turn. It too plays only whole phases. */
const SCHEDULER = { path: "parts/pace/schedule.ts", plays: ["playPhase", "finishTurn"] };

function turnsInPart({ path, folder, imported }) {
  const barred = OWN_MOVES.test(path) ? PLAYERS : [...PLAYERS, ...ENTRIES];
  const allowed = path === SCHEDULER.path ? SCHEDULER.plays : [];
  return folder === "parts" ? imported.filter((name) => barred.includes(name) && !allowed.includes(name)) : [];
}

const KNOW_FORESIGHT = [
  "kernel/turn/foresight.ts",
  "kernel/live/turn-state.ts",
  "kernel/live/live-board.ts",
  "core/events.ts",
  "rules-one/game.ts",
  // It lists the fields of a saved turn.
  "parts/pace/check.ts",
];

function ownForesight({ path, identifiers }) {
  return KNOW_FORESIGHT.includes(path) ? [] : identifiers.filter((name) => /^(isProbing|isUnforeseen)$/.test(name));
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
      "kernel/turn/a.ts",
      'import type { A } from "../../levels/a.js";',
    ],
    ["uses Node only in the last two rows", usesOfNode, "bots/a.ts", 'const fs = await import("node:fs");'],
    ["has no circle at run time", circlesThrough, "core/errors.ts", 'import { fields } from "./schema.js";'],
    ["names no kind in the kernel", namesInKernel, "kernel/a.ts", 'if (tile.kind === "jelly") wobble();'],
    ["names no input in the kernel", namesInKernel, "kernel/a.ts", 'if (level.input === "drop") enter();'],
    ["names no preset in the kernel", namesInKernel, "kernel/a.ts", 'const base = "saga";'],
    ["leaves neighbors to the geometry", ownGeometry, "reducers/a.ts", "const below = cell + grid.stride;"],
    [
      "writes kinds as users do",
      internalsInKind,
      "parts/kinds/a.ts",
      'import { hit } from "../../kernel/turn/hit.js";',
    ],
    ["lets only the turn play the turn", turnsInPart, "parts/level/a.ts", 'import { settle } from "../settle.js";'],
    ["has one owner of what a preview foresees", ownForesight, "parts/a.ts", "if (live.driver.isProbing) stop();"],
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

  it.each([...ROWS.slice(0, rowOf("index")).flat(), "lean", "replay", "duel"])("fires in %s", async (folder) => {
    const text = [...INEXACT, "Math.floor(2.5)"].join(";\n");
    const [{ messages }] = await eslint.lintText(text, { filePath: `${ROOT}src/${folder}/sample.ts` });
    expect(messages.map(({ line }) => INEXACT[line - 1])).toEqual(INEXACT);
  });
});
