// A part that forgot one of its `needs` would play another game without a word, since `createGame` has them all.
import fc from "fast-check";
import { createGame, presetNames } from "tilefall";
import * as lean from "tilefall/lean";
import { arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { builtInKinds } from "../../src/testing/arb-layout.js";
import { effort } from "../properties/support.js";
import { chanceOf, drawRows } from "../support/chance.js";
import { tick } from "../support/words.js";

/** The game with only the imports that its errors ask for. */
function leanest(level, imports = []) {
  try {
    return {
      imports,
      game: lean.defineGame(
        lean[level.preset],
        level,
        imports.map((name) => lean[name]),
      ),
    };
  } catch (error) {
    const asked = Array.from(error.message.matchAll(/import \{ (\w+) \}/g), ([, name]) => name);
    const next = asked.find((name) => name in lean && !imports.includes(name));
    if (!next) throw error;
    return leanest(level, [...imports, next]);
  }
}

function play(game, seed) {
  const { pick, percent } = chanceOf(seed);
  const turns = [{ state: game.start(seed) }];
  for (let { state } = turns[0]; state.status === "playing" && turns.length < 30; { state } = turns.at(-1)) {
    const move = state.clock && percent(50) ? undefined : pick(game.legalMoves(state));
    turns.push(game.play(state, move ?? tick(100)));
  }
  return [turns, game.restore(turns.at(-1).state)];
}

function expectSame(level, seed) {
  const { game, imports } = leanest(level);
  expect(play(game, seed)).toEqual(play(createGame(level), seed));
  return imports;
}

const DATA = { colorBox: { color: 0 }, generator: { makes: { kind: "plain", color: 0 } }, spawner: { script: "AB" } };
/** What a kind does nothing without. */
const PARTNERS = { buried: { kind: "jelly" }, ingredient: { kind: "exit" } };

it.each([...builtInKinds().keys()])("plays %s with no other import", (kind) => {
  const rows = drawRows(6, 6, (col, row) => ((col + 2 * row) % 5 === 0 ? "x" : "."));
  const specs = [{ kind, data: DATA[kind] }, PARTNERS[kind]].filter(Boolean);
  const layers = specs.map((spec) => ({ rows, legend: { x: spec } }));
  const goals = kind === "mailbox" ? [{ kind, count: 500 }] : [];
  for (const seed of [1, 2]) {
    const level = { preset: "matchThree", board: { width: 6, height: 6 }, colors: 5, layers, goals };
    expect(expectSame(level, seed)[0]).toBe(kind);
  }
});

it("plays each preset under each scoring rule with only that rule's import", () => {
  const rules = Object.keys(lean).flatMap((name) => /^(\w+)Scoring$/.exec(name)?.[1] ?? []);
  for (const [seed, scoring] of rules.entries()) {
    for (const preset of ["quadDrop", presetNames[seed]]) {
      expect(expectSame({ preset, scoring, colors: 3 }, seed).length).toBeLessThan(2);
    }
  }
});

it("plays any level with only the imports that its errors name", () => {
  const imports = fc.sample(arbLevel(), effort(100)).flatMap(expectSame);
  expect(imports).toEqual(expect.arrayContaining(["finale", "rise", "jelly", "pace", "time"]));
});
