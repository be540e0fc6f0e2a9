// A change to any of these files is a change to the outcome of a seed, which needs a new version of the rules.
import { createGame, formatBoard, listTiles, presetNames } from "tilefall";
import { expect, it } from "vitest";
import { chanceOf, range } from "../support/chance.js";
import { playAll } from "../support/scene.js";
import { eventsOf, pointsOf, resign, sum, tick } from "../support/words.js";

const MOVES = 12;

const place = ({ col, row }) => `${col},${row}`;
const describeMove = (move) =>
  Object.entries(move)
    .map(([field, value]) =>
      field === "type" ? value : `${field} ${typeof value === "object" ? place(value) : value}`,
    )
    .join(" ");

function describeState({ board, score, movesLeft, queue, hand, sweep, status, reason }) {
  const specials = listTiles(board).filter(({ tile }) => tile.kind !== "plain");
  const facts = Object.entries({
    score,
    "moves left": movesLeft,
    next: queue?.join(" "),
    hand: hand?.map((piece) => piece ?? "-").join(" "),
    line: sweep,
    status,
    reason,
  });
  return [
    ...formatBoard(board)
      .split("\n")
      .map((row) => `    ${[...row].join(" ")}`),
    ...specials.map(({ tile, at }) => `  ${tile.kind} at ${place(at)}`),
    `  ${facts.flatMap(([name, value]) => (value === undefined || value === null ? [] : [`${name}: ${value}`])).join(", ")}`,
  ];
}

function describeWaves(turn) {
  return range((turn.events.at(-1)?.wave ?? 0) + 1).flatMap((wave) => {
    const points = sum(pointsOf(turn, wave));
    const parts = [
      ...eventsOf(turn, "matched", wave).map(
        ({ shape, color, cells }) =>
          `${shape} of ${cells.length} ${String.fromCharCode(65 + color)} from ${place(cells[0])}`,
      ),
      ...eventsOf(turn, "triggered", wave).map(({ tile, at }) => `${tile.kind} fires at ${place(at)}`),
      ...(points ? [`${points} points`] : []),
    ];
    return parts.length > 0 ? [`  wave ${wave}: ${parts.join("; ")}`] : [];
  });
}

/** Not the hint, which is free to break its ties in another way one day. */
function biggestMove(game, state, { pick }) {
  const moves = game.legalMoves(state);
  const sizes = moves.map((move) => game.preview(state, move).length);
  return pick(moves.filter((_, index) => sizes[index] === Math.max(...sizes)));
}

it.each(presetNames)("%s plays as it always has", async (preset) => {
  const game = createGame({ preset });
  const chance = chanceOf(1);
  let state = game.start("playthrough");
  const lines = [
    `${preset}, with the seed "playthrough". Cells are column,row from 0,0 at the top left.`,
    "",
    ...describeState(state),
  ];
  const make = (move) => {
    if (state.status !== "playing") return;
    const turn = playAll(game, state, [move]);
    ({ state } = turn);
    lines.push("", describeMove(move), ...describeWaves(turn), ...describeState(state));
  };
  for (const number of range(MOVES)) {
    make(biggestMove(game, state, chance));
    if (state.clock && number % 3 === 2) make(tick(130));
  }
  make(resign);
  expect(lines.join("\n")).toContain("wave 1");
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`${preset}.txt`);
});
