import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, range } from "../support/chance.js";
import { eventsOf, sum, swapOf } from "../support/words.js";
import { cellOf, copy, inReadingOrder, picture, readBoard, squareAt } from "./board.js";
import { FAMILIES, familyOf, isSpecial, SPECIALS } from "./kinds.js";
import { randomLevel, randomTerrainLevel, randomTileLevel } from "./levels.js";
import { luckOf } from "./luck.js";
import { candidates, legalMoves, rejection } from "./moves.js";
import { play } from "./turn.js";

/** The wave from which the kernel holds refills back, which the oracle does not. */
const STARVED_FROM = 50;

const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();

/** Often a move of special pieces, which a random one seldom is, and swaps in both directions. */
function chooseMove(rows, legal, { percent, pick }) {
  const cellsOf = (move) => [move.at, move.from, move.to].filter(Boolean);
  const special = legal.filter((move) => cellsOf(move).every((cell) => isSpecial(squareAt(rows, cell))));
  const move = pick(special.length > 0 && percent(60) ? special : legal);
  return move.type === "swap" && percent(50) ? swapOf(move.to, move.from) : move;
}

/** What a turn had in it, so that a test can tell that its games reached the rules that it is about. */
function featuresOf(turn, waves) {
  const nameOf = (shot) => (shot.with ? `${familyOf(shot)} with ${familyOf({ kind: shot.with })}` : shot.kind);
  const paths = eventsOf(turn, "moved").filter(({ cause, path }) => cause === "fall" && path);
  return [
    "turn",
    ...eventsOf(turn, "removed").map(({ tile }) => `${tile.size ? "big " : ""}${tile.kind} removed`),
    ...eventsOf(turn, "spawned").map(({ cause }) => `${cause} spawned`),
    ...waves.filter(({ letters }) => letters > 0).map(() => "letter"),
    ...waves.flatMap(({ fired, made }) => [...fired.map(nameOf), ...made.map((figure) => `${figure} figure`)]),
    ...paths.map(({ path }) => (path.length > 1 ? "portal" : "slide")),
  ];
}

function expectSameWaves(turn, waves) {
  const paid = (number) => eventsOf(turn, "scored", number).filter(({ cause }) => cause !== "bonus");
  const shotOf = ({ tile, at, cells, wave }) => ({ wave, id: tile.id, kind: tile.kind, at, cells });
  expect(eventsOf(turn, "triggered").map(shotOf)).toEqual(
    waves.flatMap(({ number, fired }) =>
      fired.map(({ id, kind, at, cells }) => ({ wave: number, id, kind, at, cells })),
    ),
  );
  expect(waves.map(({ number }) => sum(paid(number).map(({ points }) => points)))).toEqual(
    waves.map(({ points }) => points),
  );
}

/** Plays one move with both. Returns the kernel's next state, and the features of the turn. */
function compareTurn(game, state, chance) {
  const { level } = game;
  const rows = readBoard(state.board);
  const legal = legalMoves(rows, level);
  const [tried, move] = [chance.pick(candidates(rows, level)), chooseMove(rows, legal, chance)];
  try {
    expect(asSet(game.legalMoves(state))).toEqual(asSet(legal));
    expect(game.play(state, tried).reason, JSON.stringify(tried)).toBe(rejection(rows, level, tried));

    const turn = game.play(state, move);
    if (turn.events.some(({ wave }) => wave >= STARVED_FROM)) return { state: turn.state, features: [] };
    const after = copy(rows);
    const waves = play(after, level, move, luckOf(turn, level));
    expectSameWaves(turn, waves);
    const lettersOf = ({ goals }) => goals.find(({ kind }) => kind === "mailbox")?.left ?? 0;
    expect(lettersOf(state) - lettersOf(turn.state)).toBe(sum(waves.map(({ letters }) => letters)));
    expect(picture(readBoard(turn.state.board))).toBe(picture(after));
    const bonus = sum(eventsOf(turn, "scored").map(({ points, cause }) => (cause === "bonus" ? points : 0)));
    expect(turn.state.score - state.score - bonus).toBe(sum(waves.map(({ points }) => points)));
    const foreseen = waves.find(({ number }) => number === 1)?.emptied ?? [];
    expect(game.preview(state, move)).toEqual([...foreseen].sort(inReadingOrder).map(cellOf));
    if (["stuck", "cleared"].includes(turn.state.reason)) expect(legalMoves(after, level)).toEqual([]);
    return { state: turn.state, features: featuresOf(turn, waves) };
  } catch (error) {
    error.message += `\n${JSON.stringify(level)}\n${picture(rows)}\n${JSON.stringify(move)}`;
    throw error;
  }
}

function start(game, seed) {
  try {
    return game.start(seed);
  } catch (error) {
    if (error.code === "unplayable") return undefined;
    throw error;
  }
}

/** Compares the first moves of a game for each seed, and returns the features of them all. */
function compareGames(seeds, levelOf, moves = 4) {
  return seeds.flatMap((seed) => {
    const chance = chanceOf(seed);
    const game = createGame(levelOf(chance));
    const seen = [];
    for (let state = start(game, seed); state?.status === "playing" && state.movesPlayed < moves;) {
      const turn = compareTurn(game, state, chance);
      seen.push(...turn.features);
      state = turn.state;
    }
    return seen;
  });
}

const seedsFrom = (first, count) => range(count).map((place) => first + place);

/** Those of `wanted` that came up fewer than `least` times. */
const rareAmong = (seen, wanted, least) => wanted.filter((name) => seen.filter((each) => each === name).length < least);

const FIGURES = ["line", "row", "column", "cross", "square"].map((figure) => `${figure} figure`);
const PAIRS = FAMILIES.flatMap((leader, place) => FAMILIES.slice(0, place + 1).map((mate) => `${leader} with ${mate}`));

describe("the kernel and the oracle agree on legal moves, turns, blasts, scores and previews", () => {
  describe.each([false, true])("with refill %s", (refill) => {
    it.each(["swap", "tap", "shift", "rotate"])("in a %s game", (input) => {
      const seeds = seedsFrom(refill ? 1000 : 0, 24);
      const seen = compareGames(seeds, (chance) =>
        randomLevel(chance, { input, refill, specials: chance.percent(30) }),
      );
      expect(rareAmong(seen, ["slide", "portal"], 3)).toEqual([]);
      expect(rareAmong(seen, ["turn"], 50)).toEqual([]);
    });
  });

  it.each(["swap", "tap"])("in a %s game with every special piece and combination", (input) => {
    const size = ({ below }) => [5 + below(3), 5 + below(3)];
    const levelOf = (chance) =>
      randomLevel(chance, { input, refill: chance.percent(60), specials: true, size: size(chance) });
    const seen = compareGames(seedsFrom(2000, 110), levelOf);
    expect(rareAmong(seen, [...Object.keys(SPECIALS), ...PAIRS], 1)).toEqual([]);
  });

  it.each([
    ["saga", 4, [...FIGURES, "stripedRow", "stripedColumn", "wrapped", "fish", "colorBomb"]],
    ["blast", 3, ["group figure", "rocketRow", "rocketColumn", "bomb", "disco"]],
  ])("in %s, with the special pieces that it makes", (preset, colors, wanted) => {
    const level = { preset, colors, board: { width: 6, height: 6 }, whenStuck: "end" };
    const seen = compareGames(seedsFrom(3000, 12), () => level, 16);
    expect(rareAmong(seen, wanted, 2)).toEqual([]);
  });

  it.each(["swap", "tap", "shift", "rotate"])("in a %s game with hexes, gravity, walls and diagonals", (input) => {
    const levelOf = (chance) =>
      randomTerrainLevel(chance, { input, refill: chance.percent(60), specials: chance.percent(60) });
    const seen = compareGames(seedsFrom(5000, 30), levelOf, 3);
    expect(rareAmong(seen, ["turn"], 40)).toEqual([]);
    expect(rareAmong(seen, ["slide"], 5)).toEqual([]);
  });

  it.each(["swap", "tap", "shift", "rotate"])("in a %s game with big, wild and buried tiles, jam and taps", (input) => {
    const levelOf = (chance) => randomTileLevel(chance, { input, refill: chance.percent(60) });
    const seen = compareGames(seedsFrom(7000, 12), levelOf);
    const removed = ["big icing", "big buried", "wild", "colorBox"].map((name) => `${name} removed`);
    expect(rareAmong(seen, [...removed, "jam spawned", "letter"], 1)).toEqual([]);
  });

  it("in hexSwap, with the special pieces that it makes", () => {
    const level = { preset: "hexSwap", colors: 5, board: { width: 6, height: 6 }, whenStuck: "end" };
    const seen = compareGames(seedsFrom(6000, 8), () => level, 12);
    expect(rareAmong(seen, ["row figure", "column figure", "cross figure", "stripedRow", "wrapped"], 2)).toEqual([]);
  });

  it("where slides and refills compete for the cells under holes", () => {
    const layers = [{ rows: "S...../S...../....../....../......", legend: { S: { kind: "stone" } } }];
    const level = { preset: "saga", board: "?#?#??/??????/??????/??????/??????", layers, whenStuck: "end" };
    expect(
      rareAmong(
        compareGames(seedsFrom(4000, 12), () => level),
        ["slide"],
        10,
      ),
    ).toEqual([]);
  });
});
