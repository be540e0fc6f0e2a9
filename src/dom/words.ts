// What a screen reader is told, unless the page has words of its own. Colors go by number, since the page chooses them.
import type { Move } from "../api/moves.js";
import type { GoalState, State } from "../api/state.js";
import { cellsNamed } from "../controller/cells-named.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Tile } from "../core/types.js";
import { spacedOut } from "../core/words.js";
import { parseShape } from "../parts/blocks/shape.js";
import type { Words } from "./types.js";

const REFUSALS = new Map([
  ["no-match", "No match."],
  ["blocked", "That cannot move."],
  ["busy", "Wait for the tiles to settle."],
  ["scripted", "That is not the move to make now."],
  ["game-over", "The game is over."],
]);

const ENDINGS: Readonly<Partial<Record<State["status"], string>>> = {
  won: "You win.",
  lost: "You lose.",
  over: "Game over.",
  outOfMoves: "Out of moves.",
};

const DANGERS = new Map([
  ["stuck", "no move is left"],
  ["countdown", "a countdown has run out"],
  ["out-of-time", "the time is up"],
  ["topped-out", "the stack has reached the top"],
]);

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function nameOf({ kind = "plain", color }: Tile | GoalState): string {
  const words = [typeof color === "number" && `color ${color + 1}`, kind !== "plain" && spacedOut(kind)];
  return words.filter(Boolean).join(" ") || "tile";
}

type Name = (tile: Tile | GoalState) => string;

const unhyphenated = (reason: string): string => reason.replace(/-/g, " ");
const placeOf = ({ col, row }: Cell): string => `column ${col + 1}, row ${row + 1}`;

/** What an event adds to the figures of its turn. */
function newsOf(event: GameEvent, { hand }: State): string | undefined {
  switch (event.type) {
    case "booster":
      return `Used ${spacedOut(event.name)}.`;
    case "matched":
      return event.loop && "Loop closed.";
    case "star":
      return `${counted(event.stars, "star")}.`;
    case "shuffled":
      return "The board was shuffled.";
    case "scene":
      return `Scene ${event.index + 1} begins.`;
    case "spawned":
      return hand && event.cause === "rise" ? "New rows came in." : undefined;
    case "lastChance":
      // Bubbles grow down from the top.
      if (hand && event.reason === "topped-out") return "Last chance: the pieces have reached the last row.";
      return `Last chance: ${DANGERS.get(event.reason) ?? unhyphenated(event.reason)}.`;
    default:
      return undefined;
  }
}

/** Where a move from the hand has put its first tile. */
function arrivalOf(events: readonly GameEvent[]): string | undefined {
  const event = events.find((other) => other.type === "spawned" && ["place", "shoot"].includes(other.cause));
  return event?.type === "spawned" ? `${event.corners ? "Landed" : "Placed"} at ${placeOf(event.at)}.` : undefined;
}

/**
 * A piece's size and, `inDetail`, its color and the columns that each row fills, unless the piece is a full rectangle.
 */
function pieceOf(name: Name, piece: string, inDetail: boolean): string {
  const { width, height, cells, color } = parseShape(piece);
  if (cells.length === 1) return name({ id: -1, kind: "plain", color });
  const size = `${counted(cells.length, "tile")}, ${width} wide and ${height} high`;
  if (!inDetail) return size;
  const columnsOf = (row: number): string => cells.flatMap((cell) => (cell.row === row ? cell.col + 1 : [])).join(" ");
  const rows = Array.from({ length: height }, (_, row) => `row ${row + 1} fills ${columnsOf(row) || "none"}`);
  return [name({ id: -1, kind: "plain", color }), size, ...(cells.length < width * height ? rows : [])].join(", ");
}

function handOf(name: Name, pieces: readonly (string | null)[], slot: number | null): string {
  const chosen = slot !== null && pieces[slot];
  if (chosen) return `Piece ${slot + 1}: ${pieceOf(name, chosen, true)}.`;
  return `Hand: ${pieces.flatMap((piece) => (piece ? pieceOf(name, piece, false) : [])).join("; ")}.`;
}

function landingOf([first]: readonly Cell[], cleared: readonly Cell[] | null): string {
  const outcome = cleared ? cleared.length > 0 && `clears ${cleared.length}` : "does not fit";
  return `${[first && placeOf(first), outcome].filter(Boolean).join(", ")}.`;
}

function turnOf(name: Name, state: State, before: State, events: readonly GameEvent[]): string {
  const { score, goals, movesLeft, status } = state;
  const removed = events.filter((event) => event.type === "removed" && event.layer === "piece");
  const dropped = removed.filter((event) => event.type === "removed" && event.cause === "drop").length;
  const cleared = removed.length - dropped;
  const goalNews = goals
    .filter(({ left }, index) => left !== before.goals[index]?.left)
    .map(
      (goal) =>
        `${goal.loops ? "Loops" : (goal.name ?? name(goal))}: ${goal.left === 0 ? "done" : `${goal.left} to go`}.`,
    );
  const news = [
    arrivalOf(events),
    cleared > 0 && `${counted(cleared, "tile")} cleared.`,
    dropped > 0 && `${dropped} dropped.`,
    `Score ${score}.`,
    ...goalNews,
    ...Array.from(new Set(events.map((event) => newsOf(event, state)))),
    ENDINGS[status] ?? (status === "playing" && movesLeft !== null && `${counted(movesLeft, "move")} left.`),
  ];
  return news.filter(Boolean).join(" ");
}

function refusalOf(reason: string, move: Move): string {
  if (reason === "blocked" && "slot" in move) return "That does not fit there.";
  return REFUSALS.get(reason) ?? `Not allowed: ${unhyphenated(reason)}.`;
}

function moveInWords(move: Move): string {
  switch (move.type) {
    case "shift":
      return `shift ${move.axis} ${move.index + 1} by ${move.by}`;
    case "rotate":
      return `turn ${placeOf(move.at)} ${move.direction === "cw" ? "clockwise" : "counterclockwise"}`;
    case "steer":
      return `steer ${move.by < 0 ? "left" : "right"}`;
    case "place":
      return `place piece ${move.slot + 1} with its top left at ${placeOf(move.at)}`;
    case "shoot": {
      const degrees = Math.round((Math.atan2(Math.abs(move.dx), -move.dy) * 180) / Math.PI);
      return degrees === 0
        ? "shoot straight up"
        : `shoot ${counted(degrees, "degree")} to the ${move.dx < 0 ? "left" : "right"}`;
    }
    default: {
      const verb = "name" in move ? `use ${spacedOut(move.name)}` : move.type;
      const places = cellsNamed(move).map(placeOf).join(" and ");
      return places ? `${verb} at ${places}` : verb;
    }
  }
}

function cellOf(name: Name, at: Cell, tiles: readonly Tile[], isSelected: boolean): string {
  const names = tiles.map((tile) => name(tile)).join(" and ") || "empty";
  return `${names}${isSelected ? ", picked" : ""}, ${placeOf(at)}`;
}

/** A page's own words, with English for all that they leave out. */
export function withEnglish(own: Words = {}): Required<Words> {
  const name: Name = (tile) => own.tile?.(tile) ?? nameOf(tile);
  return {
    tile: name,
    turn: (state, before, events) => own.turn?.(state, before, events) ?? turnOf(name, state, before, events),
    refusal: (reason, move) => own.refusal?.(reason, move) ?? refusalOf(reason, move),
    scripted: (move) => own.scripted?.(move) ?? `Next: ${moveInWords(move)}.`,
    cell: (at, tiles, isSelected) => own.cell?.(at, tiles, isSelected) ?? cellOf(name, at, tiles, isSelected),
    hand: (pieces, slot) => own.hand?.(pieces, slot) ?? handOf(name, pieces, slot),
    landing: (cells, cleared) => own.landing?.(cells, cleared) ?? landingOf(cells, cleared),
  };
}
