// Chance as it fell in the kernel's turn. Each choice is read from the events, and must be one that the rules allow.
import { eventsOf } from "../support/words.js";
import { lookOf } from "./board.js";

const isAt = (cell, { col, row }) => cell.col === col && cell.row === row;

/** Takes the first event that passes `test` out of a list. */
function take(events, what, test) {
  const index = events.findIndex(test);
  if (index < 0) throw new Error(`the kernel has no ${what}`);
  return events.splice(index, 1)[0];
}

export function luckOf(turn) {
  const matched = eventsOf(turn, "matched");
  const spawned = eventsOf(turn, "spawned");
  const queued = eventsOf(turn, "queued");
  const wrought = turn.events.filter(({ type }) => type === "changed" || type === "spawned");
  const targets = eventsOf(turn, "triggered").flatMap(({ tile, cells }) =>
    cells.map((cell) => ({ id: tile.id, cell })),
  );
  const spawnedAt = (square, cause, isAllowed) => {
    const what = `new piece from a ${cause} at ${square.col},${square.row}`;
    const { tile } = take(spawned, what, (event) => event.cause === cause && isAt(event.at, square));
    if (!isAllowed(tile)) throw new Error(`${JSON.stringify(tile)} is not allowed as the ${what}`);
    return tile;
  };
  return {
    isStuck: turn.state.reason === "stuck",
    tie(longest) {
      const keyOf = ({ shape, cells }) => JSON.stringify([shape, cells.map(({ col, row }) => [col, row])]);
      const next = keyOf(take(matched, "further match", () => true));
      return take([...longest], "match among the longest", (match) => keyOf(match) === next);
    },
    target(fish, best) {
      const isBest = ({ id, cell }) => id === fish.id && best.some((square) => isAt(cell, square));
      const { cell } = take(targets, `best target for fish ${fish.id}`, isBest);
      return best.find((square) => isAt(cell, square));
    },
    refill: (square, allowed) => spawnedAt(square, "refill", (tile) => allowed.map(lookOf).includes(lookOf(tile))),
    /** Which of these squares chocolate or a generator works on, and the id of the tile that it leaves there. */
    prey(cause, squares) {
      const { at, tile } = take(wrought, `prey for ${cause}`, (event) => event.cause === cause);
      const square = squares.find((each) => isAt(at, each));
      if (!square) throw new Error(`${cause} may not work on ${at.col},${at.row}`);
      return { square, id: tile.id };
    },
    risen: (square) => spawnedAt(square, "rise", ({ kind, color }) => kind === "plain" && color !== null),
    entering: (square) => spawnedAt(square, "place", () => true),
    lastInQueue: () => take(queued, "further queue", () => true).queue.at(-1),
    jam: (square) => spawnedAt(square, "jam", ({ kind }) => kind === "jam"),
    special: (square, kinds) => spawnedAt(square, "match", ({ kind }) => kinds.includes(kind)),
  };
}
