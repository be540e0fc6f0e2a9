// Each correction, beside what rules 1 gives. `test/pinned` holds whole games under both.
import { createGame, listTiles } from "tilefall";
import { createDuel } from "tilefall/duel";
import { defineGame, sameGame, jelly } from "tilefall/lean";
import { record } from "tilefall/replay";
import { expect, it } from "vitest";
import { endOf, layersAt, layersOf, scene, tiled } from "../support/scene.js";
import { well, wellLevel } from "../support/wells.js";
import { at, booster, drop, eventsOf, hammer, swapOf, tap, tick } from "../support/words.js";

const underBoth = (outcomeOf) => [1, 2].map(outcomeOf);

const jellied = {
  board: "AA/BB",
  layers: layersAt("AA/BB", { "01": { kind: "jelly", hits: 3 } }),
  goals: [{ kind: "jelly" }],
};

it("wins an emptied board with a goal unmet, in a lean game too", () => {
  const moves = [tap(0, 0), tap(0, 1)];
  expect(underBoth((rules) => endOf(scene({ preset: "sameGame", ...jellied, rules }).play(...moves)))).toEqual([
    "won: cleared",
    "lost: cleared",
  ]);
  expect(underBoth((rules) => record(defineGame(sameGame, { ...jellied, rules }, [jelly]), 1, moves).status)).toEqual([
    "won",
    "lost",
  ]);
});

it("ends a stuck game although the player holds a shuffle", () => {
  const outcomeOf = (rules) => endOf(scene({ preset: "matchThree", board: "ABCD/CDAB/ABCD/CDAB", rules }));
  expect(underBoth(outcomeOf)).toEqual(["over: stuck", "lastChance: stuck"]);
});

it("spends a booster that does nothing", () => {
  expect(underBoth((rules) => tiled("ABC/BCA", { "00": "stone" }, { rules }).reject(hammer(0, 0)))).toEqual([
    undefined,
    "blocked",
  ]);
});

it("gives a hook the same number again and again", () => {
  const mechanics = [{ name: "dice", onTick: (context) => context.emit("roll", context.draw(1e6)) }];
  const rollsOf = (rules) => eventsOf(scene({ preset: "saga", rules }, { mechanics }).play(tick(8)), "custom");
  expect(underBoth((rules) => new Set(rollsOf(rules).map(({ data }) => data)).size)).toEqual([1, 8]);
});

it("lets a spawner run away, and wins by it", () => {
  const board = "ABC/BCA";
  const layers = layersAt(board, { "00": { kind: "spawner", data: { kinds: ["ingredient"] } }, "01": "exit" });
  const outcomeOf = (rules) => {
    const turn = scene({ preset: "saga", board, layers, colors: 3, mustMatch: false, target: 0, rules }).play(
      hammer(0, 0),
      hammer(0, 1),
    );
    return [endOf(turn), turn.events.at(-1).wave > 60];
  };
  expect(underBoth(outcomeOf)).toEqual([
    ["won: runaway", true],
    ["playing", false],
  ]);
});

it("takes a path game for stuck where a bounded search finds nothing", () => {
  const level = {
    preset: "orbs",
    board: "CCADBB/ADDDAB/DFFAAB/BCEFCA/DAFBBE",
    match: { line: 6 },
    mustMatch: true,
    whenStuck: "end",
  };
  expect(underBoth((rules) => createGame({ ...level, rules }).start(1).status)).toEqual(["over", "playing"]);
});

it("pays twice for a run under locks", () => {
  const level = {
    preset: "matchThree",
    board: "AAABCD/BCDCBC",
    layers: layersOf("lll.../......"),
    refill: false,
    mustMatch: false,
  };
  expect(underBoth((rules) => scene({ ...level, rules }).play(swapOf(at(4, 0), at(5, 0))).state.score)).toEqual([
    600, 300,
  ]);
});

it("cuts a square in column 0, and lets collected pieces be moved", () => {
  const sweeping = (text, rules) => well("sweep", text, { colors: 3, clock: { fallTicks: 999, sweepTicks: 1 }, rules });
  expect(underBoth((rules) => sweeping("AA/AABC", rules).play(tick(8)).state.score)).toEqual([0, 40]);
  const swapCollected = (rules) => {
    const { game, play } = sweeping("BAA/CAA", rules);
    return game.play(play(tick(1)).state, booster("freeSwap", { at: at(0, 7), to: at(1, 7) })).reason;
  };
  expect(underBoth(swapCollected)).toEqual([undefined, "blocked"]);
});

it("ends a game of capsules for half of one in the entry, and not for a filled neck", () => {
  const tower = (pad, height) => Array.from({ length: height }, (_, row) => pad + "ab"[row % 2]).join("/");
  const outcomeOf = (text, move) => (rules) => endOf(well("capsules", text, { pieces: ["CC"], rules }).play(move));
  expect(underBoth(outcomeOf(tower("", 15), drop(0, 1)))).toEqual(["over: stuck", "playing"]);
  expect(underBoth(outcomeOf(tower("...", 15), drop(3)))).toEqual(["playing", "over: stuck"]);
});

it("makes garbage of points in a duel of capsules", () => {
  const sentUnder = (rules) => {
    const duel = createDuel(createGame(wellLevel("capsules", "a/a/a......c", { pieces: ["AB"], rules })), {
      boards: "own",
    });
    return duel.play(duel.start(1), 0, drop(0)).state.pending[1];
  };
  expect(underBoth(sentUnder)).toEqual([10, 0]);
});

it("lets a tick on a shared board play the other's turns", () => {
  const playedUnder = (rules) => {
    const duel = createDuel(createGame({ preset: "columns", clock: { fallTicks: 30, sweepTicks: 0 }, rules }), {
      boards: "shared",
    });
    return duel.play(duel.start(1), 0, tick(900)).state.games[0].movesPlayed;
  };
  expect(underBoth(playedUnder)).toEqual([2, 1]);
});

it("gives a special piece at the start only its kind's own data", () => {
  const dataUnder = (rules) => {
    const { board } = createGame({ preset: "rockets", rules }).start(1, { specials: ["bomb"] });
    return listTiles(board).find(({ tile }) => tile.kind === "bomb").tile.data;
  };
  expect(underBoth(dataUnder)).toEqual([undefined, { radius: 2 }]);
});
