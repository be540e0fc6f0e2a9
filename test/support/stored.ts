// What the tests of test/fixtures share.
import { readdirSync, readFileSync } from "node:fs";
import { formatBoard, listTiles, nextFloat, terrainOf } from "tilefall";
import { expect } from "vitest";

export const NEWER = /newer|update|upgrade/i;

export function fixturesOf(format) {
  const root = new URL(`../fixtures/format-${format}/`, import.meta.url);
  const readText = (path) => readFileSync(new URL(path, root), "utf8");
  return {
    foldersIn: (group) => readdirSync(new URL(group, root)),
    readText,
    read: (path) => JSON.parse(readText(`${path}.json`)),
  };
}

/** Only what is public, so that the private fields of a state are free to change. */
export function resultOf({ board, rng, ...state }) {
  const { score, status, reason, movesPlayed, movesLeft, goals, stars, boosters } = state;
  const { piece, spun, queue, sweep, clock, ticks, mechanics } = state;
  return {
    ...{ score, status, reason, movesPlayed, movesLeft, goals, stars, boosters },
    ...{ piece, spun, queue, sweep, clock, ticks, mechanics },
    nextFloat: nextFloat(rng)[0],
    terrain: terrainOf(board),
    board: formatBoard(board).split("\n"),
    tiles: listTiles(board).filter(({ tile }) => tile.kind !== "plain"),
  };
}

export function duelResultOf({ games, scores, pending, turn, status, winner }) {
  return { scores, pending, turn, status, winner, games: games.map(resultOf) };
}

/** Plays moves that must all be accepted. */
export function playOn(play, start, moves) {
  return moves.reduce((state, move) => {
    const turn = play(state, move);
    expect(turn.reason).toBeUndefined();
    return turn.state;
  }, start);
}
