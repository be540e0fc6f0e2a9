import { createGame, presetNames } from "tilefall";
import * as lean from "tilefall/lean";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { fullKit } from "../../src/levels/built-in.js";
import { kitOf } from "../../src/levels/kit.js";
import { levelSchema } from "../../src/levels/level-schema.js";
import { thrown, thrownBy } from "../support/words.js";

const { defineGame, saga, matchThree, jelly, chocolate } = lean;

function playHints(game, count = 8) {
  const turns = [{ state: game.start("lean") }];
  const moves = [];
  for (let move; moves.length < count && (move = game.hint(turns.at(-1).state));) {
    moves.push(move);
    turns.push(game.play(turns.at(-1).state, move));
  }
  return { turns, moves };
}

const layers = [
  { rows: ["jj", "jj"], legend: { j: { kind: "jelly" } } },
  { rows: ["..c"], legend: { c: { kind: "chocolate" } } },
].map((layer) => ({ ...layer, rows: Array.from({ length: 9 }, (_, row) => (layer.rows[row] ?? "").padEnd(9, ".")) }));

describe("defineGame", () => {
  it.each(presetNames)("makes the same %s as createGame", (preset) => {
    const [small, full] = [defineGame(lean[preset]), createGame({ preset })];
    expect(small.level).toEqual(full.level);
    expect(playHints(small)).toEqual(playHints(full));
  });

  it("takes kinds in any order, and makes replays that the full game verifies", () => {
    const full = createGame({ preset: "saga", layers });
    for (const parts of [
      [jelly, chocolate],
      [chocolate, jelly, jelly],
    ]) {
      const game = defineGame(saga, { layers }, parts);
      const played = playHints(game);
      expect(played).toEqual(playHints(full));
      expect(verify(full, "lean", record(game, "lean", played.moves)).ok).toBe(true);
    }
  });

  it("takes a user's mechanics in the same list", () => {
    const tip = { name: "tip", afterMove: (context) => context.score(7) };
    const full = createGame({ preset: "saga", layers }, [tip]);
    expect(playHints(defineGame(saga, { layers }, [jelly, tip, lean.mechanics, chocolate]))).toEqual(playHints(full));
  });

  it.each([
    ["chocolate", saga, { layers }],
    ["tapInput", matchThree, { input: "tap" }],
    ["wavesScoring", matchThree, { scoring: "waves" }],
    ["portals", matchThree, { portals: [{ from: { col: 0, row: 7 }, to: { col: 1, row: 0 } }] }],
  ])("names the import %s when a level needs it", (name, preset, level) => {
    expect(() => defineGame(preset, level, [jelly])).toThrow(thrown("bad-level", `import { ${name} }`));
    expect(defineGame(preset, level, [jelly, lean[name]]).level).toMatchObject(level);
  });

  it("names the import for boosters, for mechanics, and for the pieces that a player starts with", () => {
    const game = defineGame(matchThree);
    const hammer = { boosters: { hammer: 1 } };
    expect(() => defineGame(matchThree, {}, [{ name: "tip" }])).toThrow(thrown("bad-level", "import { mechanics }"));
    expect(() => game.start(1, hammer)).toThrow(thrown("bad-argument", "import { boosters }"));
    expect(() => defineGame(matchThree, {}, [lean.mechanics]).start(1, hammer)).toThrow(
      thrown("bad-argument", "import { boosters }"),
    );
    expect(() => game.restore(createGame({ preset: "matchThree" }).start(1, hammer))).toThrow(
      thrown("bad-state", "import { boosters }"),
    );
    expect(() => game.start(1, { specials: ["bomb"] })).toThrow(thrown("bad-argument", "import { bomb }"));
    expect(() => game.start(1, { specials: ["plain"] })).toThrow(thrown("bad-argument", "import { layers }"));
    expect(() => game.start(1, { specials: null })).toThrow(thrown("bad-argument", "import { layers }"));
    expect(() => game.start(1, { mechanics: { tip: 1 } })).toThrow(thrown("bad-argument", "import { mechanics }"));
    expect(game.start(1, { boosters: {}, specials: [], mechanics: {} })).toEqual(game.start(1));
  });

  it("does not play on from a state with boosters, which it could not offer before the game ends", () => {
    const level = { moves: 1, target: 1e6 };
    const full = createGame({ preset: "matchThree", ...level });
    const state = full.start(1, { boosters: { extraMoves: 1 } });
    const move = full.hint(state);
    expect(() => defineGame(matchThree, level).play(state, move)).toThrow(thrown("bad-state", "import { boosters }"));
    expect(defineGame(matchThree, level, [lean.boosters]).play(state, move).state.status).toBe("outOfMoves");
  });

  it("names each kind of a map in a game that has none, and no import for a misspelled field", () => {
    const { message } = thrownBy(() => defineGame(matchThree, { board: { width: 9, height: 9 }, layers }));
    expect(message.match(/import \{ \w+ \}/g)).toEqual(["import { jelly }", "import { chocolate }"]);
    expect(thrownBy(() => defineGame(matchThree, { colours: 5 })).message).toBe(
      'unknown field "colours". Did you mean "colors"?',
    );
  });

  it("names an import for every field that a part owns", () => {
    const own = Object.keys(levelSchema(kitOf([matchThree], [], () => "")).properties);
    const others = Object.keys(levelSchema(fullKit()).properties).filter((field) => !own.includes(field));
    const lacking = others.filter(
      (field) => !/import/.test(thrownBy(() => defineGame(matchThree, { [field]: -1 })).message),
    );
    expect([others.length > 10, lacking]).toEqual([true, []]);
  });

  it("names only imports that exist, whichever field is missing its part", () => {
    const fields = Object.keys(levelSchema(fullKit()).properties).filter((field) => field !== "preset");
    const messages = fields.flatMap((field) =>
      field === "meta" ? [] : thrownBy(() => defineGame(matchThree, { [field]: -1 })).problems,
    );
    const imports = messages.flatMap((message) => /import \{ (\w+) \}/.exec(message)?.[1] ?? []);
    expect(imports).toContain("dropInput");
    expect(imports.filter((name) => !(name in lean))).toEqual([]);
  });

  it("needs no part for a field that is spelled out at the value at which it does nothing", () => {
    const level = {
      ...{ tiling: "square", gravity: "down", walls: [], portals: [], kinds: {}, specials: [], tapSpecials: false },
      ...{ finale: [], rise: null, piece: "quad", pieces: [], hiddenRows: 0, clock: null },
    };
    const [small, full] = [defineGame(matchThree, level), createGame({ preset: "matchThree", ...level })];
    expect([small.level, playHints(small)]).toEqual([full.level, playHints(full)]);
  });

  it("refuses a preset's name in place of the preset", () => {
    expect(() => defineGame("saga")).toThrow(thrown("bad-argument", /preset must be/));
  });
});
