// What a screen reader is told, unless the page has words of its own. Colors go by number, since the page chooses them.
import type { Move } from "../api/moves.js";
import type { GoalState, State } from "../api/state.js";
import { cellsNamed } from "../controller/cells-named.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Tile } from "../core/types.js";
import { spacedOut } from "../core/words.js";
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
function newsOf(event: GameEvent): string | undefined {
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
    case "lastChance":
      return `Last chance: ${DANGERS.get(event.reason) ?? unhyphenated(event.reason)}.`;
    default:
      return undefined;
  }
}

function turnOf(name: Name, state: State, before: State, events: readonly GameEvent[]): string {
  const { score, goals, movesLeft, status } = state;
  const cleared = events.filter((event) => event.type === "removed" && event.layer === "piece").length;
  const goalNews = goals
    .filter(({ left }, index) => left !== before.goals[index]?.left)
    .map(
      (goal) =>
        `${goal.loops ? "Loops" : (goal.name ?? name(goal))}: ${goal.left === 0 ? "done" : `${goal.left} to go`}.`,
    );
  const news = [
    cleared > 0 && `${counted(cleared, "tile")} cleared.`,
    `Score ${score}.`,
    ...goalNews,
    ...Array.from(new Set(events.map(newsOf))),
    ENDINGS[status] ?? (status === "playing" && movesLeft !== null && `${counted(movesLeft, "move")} left.`),
  ];
  return news.filter(Boolean).join(" ");
}

const refusalOf = (reason: string): string => REFUSALS.get(reason) ?? `Not allowed: ${unhyphenated(reason)}.`;

function moveInWords(move: Move): string {
  switch (move.type) {
    case "shift":
      return `shift ${move.axis} ${move.index + 1} by ${move.by}`;
    case "rotate":
      return `turn ${placeOf(move.at)} ${move.direction === "cw" ? "clockwise" : "counterclockwise"}`;
    case "steer":
      return `steer ${move.by < 0 ? "left" : "right"}`;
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
    refusal: (reason, move) => own.refusal?.(reason, move) ?? refusalOf(reason),
    scripted: (move) => own.scripted?.(move) ?? `Next: ${moveInWords(move)}.`,
    cell: (at, tiles, isSelected) => own.cell?.(at, tiles, isSelected) ?? cellOf(name, at, tiles, isSelected),
  };
}
