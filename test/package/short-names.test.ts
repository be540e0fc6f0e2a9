import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { createRequire } from "node:module";
import * as source from "tilefall";
import { playGame } from "tilefall/bots";
import ts from "typescript";
import { expect, it } from "vitest";
import { privateNames } from "../../scripts/shrink.js";
import { root } from "./support.js";

const KERNEL = /^src.(core|notation|reducers|engine|mechanics|levels)\W/;
const PUBLIC = /(engine.(mechanic|state|level|moves|game)|core.(types|board|rng)|progress)\.ts$/;

it("shortens only names that the kernel alone declares, and that no string spells", () => {
  const files = readdirSync(join(root, "src"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config.compilerOptions,
    root,
  );
  const paths = files.map((name) => join(root, "src", name));
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const isPrivate = (node) => {
    const path = relative(root, node.getSourceFile().fileName);
    return KERNEL.test(path) && !PUBLIC.test(path);
  };
  const declarationsOf = (node) => {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return checker.getSymbolAtLocation(node)?.declarations ?? [];
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
      return checker.getTypeAtLocation(parent.parent).getProperty(node.text)?.declarations ?? [];
    }
    return parent.name === node &&
      (ts.isTypeElement(parent) || ts.isClassElement(parent) || ts.isObjectLiteralElement(parent))
      ? [parent]
      : [];
  };

  const leaks = [];
  const visit = (node) => {
    if (privateNames.includes(node.text) && (ts.isStringLiteralLike(node) || !declarationsOf(node).every(isPrivate))) {
      leaks.push(`${relative(root, node.getSourceFile().fileName)}: ${node.text}`);
    }
    ts.forEachChild(node, visit);
  };
  for (const path of paths) visit(program.getSourceFile(path));
  expect(leaks).toEqual([]);
});

it.each(source.presetNames)("plays %s alike from the source, the ESM build and a mix with CommonJS", async (preset) => {
  const built = await import(/* @vite-ignore */ pathToFileURL(join(root, "dist/index.js")).href);
  const { playGame: playCommonJs } = createRequire(import.meta.url)(join(root, "dist/bots.cjs"));
  const options = { bot: "greedy", seed: 1, maxMoves: 10 };
  const [plain, short] = [source, built].map(({ createGame }) => createGame({ preset }));
  const expected = playGame(plain, options);
  const turns = (game) =>
    expected.moves.reduce((all, move) => [...all, game.play(all.at(-1).state, move)], [{ state: game.start(1) }]);
  expect(turns(short)).toEqual(turns(plain));
  expect(playCommonJs(short, options)).toEqual(expected);
});
