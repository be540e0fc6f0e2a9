import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, drawRows, randomSize, range } from "../support/chance.js";
import { eventsOf, pointsOf, sum } from "../support/words.js";
import { copy, picture, readBoard } from "./board.js";
import * as naive from "./turn.js";

const RULES = [{ line: 3 }, { line: 3 }, { group: 3 }, { square: 2 }, { line: 3, square: 2 }, { line: 4, group: 5 }];

function randomLevel(chance, input, refill) {
  const { below, percent, pick } = chance;
  const [width, height] = randomSize(chance, 3);
  const [holes, gaps, pins] = [pick([0, 10]), refill ? 0 : pick([0, 10, 30]), pick([0, 6])];
  const board = drawRows(width, height, () => (percent(holes) ? "#" : percent(gaps) ? "." : "?"));
  const rows = drawRows(width, height, (col, row) => (board[row][col] === "?" && percent(pins) ? pick("LLS") : "."));
  return {
    preset: "matchThree",
    input,
    refill,
    board,
    layers: [{ rows, legend: { L: { kind: "lock" }, S: { kind: "stone" } } }],
    colors: (refill ? 4 : 3) + below(2),
    match: input === "tap" && percent(50) ? { group: 2 } : pick(RULES),
    mustMatch: input !== "tap" && (refill || percent(50)),
    clears: pick(["all", "all", "one"]),
    compress: percent(40),
    throughHoles: percent(50),
    scoring: pick(naive.scorings),
  };
}

/** Chance as it fell in the kernel's turn. */
function luckOf(turn) {
  return {
    tie(wave, longest) {
      const [{ shape, color, cells }] = eventsOf(turn, "matched", wave);
      expect(longest).toContainEqual({ shape, color, cells });
      return { shape, color, cells };
    },
    refill: (wave, { col, row }) =>
      eventsOf(turn, "spawned", wave).find(({ at }) => at.col === col && at.row === row)?.tile,
  };
}

const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();

/** Plays one move with both, and returns the kernel's turn. */
function compareTurn(game, state, { pick }) {
  const { level } = game;
  const rows = readBoard(state.board);
  const context = `${JSON.stringify(level)}\n${picture(rows)}`;
  const legal = naive.legalMoves(rows, level);
  expect(asSet(game.legalMoves(state)), context).toEqual(asSet(legal));
  const tried = pick(naive.candidates(rows, level));
  expect(game.play(state, tried).reason, context).toBe(naive.rejection(rows, level, tried));

  const move = pick(legal);
  const turn = game.play(state, move);
  const after = copy(rows);
  const waves = naive.play(after, level, move, luckOf(turn));
  const bonus = sum(eventsOf(turn, "scored").map(({ points, at }) => (at === null ? points : 0)));
  expect(picture(readBoard(turn.state.board)), `${context}\n${JSON.stringify(move)}`).toBe(picture(after));
  expect(turn.state.score - state.score - bonus, context).toBe(sum(waves.map(({ points }) => points)));
  expect(game.preview(state, move), context).toEqual(waves[0]?.cleared ?? []);
  if (bonus === 0) expect(sum(pointsOf(turn, 1)), context).toBe(waves[0]?.points ?? 0);
  if (turn.state.status !== "playing") expect(naive.legalMoves(after, level), context).toEqual([]);
  return turn;
}

function start(game, seed) {
  try {
    return game.start(seed);
  } catch (error) {
    if (error.code === "unplayable") return undefined;
    throw error;
  }
}

describe.each([false, true])(
  "with refill %s, the kernel and the oracle agree on legal moves, turns and scores",
  (refill) => {
    it.each(["swap", "tap", "shift", "rotate"])("of a %s game", (input) => {
      let turns = 0;
      for (const seed of range(30)) {
        const chance = chanceOf(seed + (refill ? 1000 : 0));
        const game = createGame(randomLevel(chance, input, refill));
        let state = start(game, seed);
        for (; state?.status === "playing" && state.movesPlayed < 4; turns++)
          ({ state } = compareTurn(game, state, chance));
      }
      expect(turns).toBeGreaterThan(60);
    });
  },
);
