import type { Move } from "../../api/moves.js";
import { keyOfChar } from "../../board/rows.js";
import { spawnPlain } from "../../board/tiles.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Work } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { joinReasons } from "../../kernel/live/turn-state.js";
import { isInteger } from "../../kernel/moves/read-move.js";
import { matchesThrough } from "../matching/matches-through.js";
import { addHand, setHand } from "../pieces/hand.js";
import { pieces } from "../pieces/pieces.js";
import { tiling } from "../terrain/terrain.js";
import { aimOf, aimsIn } from "./aims.js";
import { levelProblems } from "./check.js";
import { dealBubbles, isBubble } from "./deal.js";
import { cornersOf, fieldOf, MAX_AIM, MAX_SLOPE, targetOf, type Aim, type Field } from "./flight.js";
import { dropAtRest, dropLoose } from "./hanging.js";
import { merit } from "./merit.js";

export function readShoot({ type, dx, dy }: Unread): Move<"shoot"> | undefined {
  if (type !== "shoot" || !isInteger(dx) || !isInteger(dy)) return undefined;
  const isInRange = dy < 0 && -dy <= MAX_AIM && Math.abs(dx) <= Math.min(MAX_AIM, -dy * MAX_SLOPE);
  return isInRange ? { type, dx: dx + 0, dy } : undefined;
}

const STRAIGHT = /* @__PURE__ */ aimOf(0);

/** What is known of the board as it was at one `revision`. */
interface Survey {
  readonly revision: number;
  readonly field: Field;
  /** Where the shot straight up lands. If it has no cell, no shot has. */
  readonly straight: number | undefined;
  aims?: ReturnType<typeof aimsIn>;
}

const lastSurvey = (): { survey?: Survey } => ({});

function surveyOf(live: Live): Survey {
  const { revision } = live.grid;
  const memory = live.own(lastSurvey);
  if (memory.survey?.revision === revision) return memory.survey;
  const field = fieldOf(live.grid);
  return (memory.survey = { revision, field, straight: targetOf(field, STRAIGHT) });
}

// Slot 0 is the shot straight up, so the test for being stuck needs no fan. Each other cell has a slot of its own.
function aimOfSlot(live: Live, slot: number): Aim | undefined {
  const survey = surveyOf(live);
  if (slot === 0) return survey.straight === undefined ? undefined : STRAIGHT;
  const cell = live.rules.cells[slot - 1];
  return cell === survey.straight ? undefined : (survey.aims ??= aimsIn(survey.field)).get(cell);
}

function spellOut(live: Live, move: Move<"shoot">): Move<"shoot"> {
  const { field, straight } = surveyOf(live);
  const cell = targetOf(field, move)!;
  return { ...move, ...aimOfSlot(live, cell === straight ? 0 : live.rules.cells.indexOf(cell) + 1) };
}

function make(live: Live, aim: Aim): Work {
  const { grid, saved } = live;
  const { field } = surveyOf(live);
  const cell = targetOf(field, aim)!;
  const [loaded, next] = saved.hand!;
  const first = grid.log?.events.length;
  spawnPlain(grid, cell, keyOfChar(loaded!), "shoot", { col: grid.width >> 1, row: grid.height });
  if (grid.log) Object.assign(grid.log.events[first!]!, { corners: cornersOf(field, aim) });
  setHand(live, [next!, null]);
  return { landed: [cell], matches: matchesThrough(live, cell) };
}

const shoot: Input<Move<"shoot">> = {
  traits: {
    fillsBoard: true,
    picksMatches: true,
    listsSome: true,
    waitsForRest: true,
    hangs: true,
    // A shot crosses the board, and what drops falls off it.
    pace: { move: 30, clear: 22 },
  },
  read: readShoot,
  refuse: (live) => (surveyOf(live).straight === undefined ? "blocked" : undefined),
  spellOut,
  make,

  slots: ({ cells }) => 1 + cells.length,
  isListed: (live, slot) => aimOfSlot(live, slot) !== undefined,
  moveAt: (live, slot) => ({ type: "shoot", ...aimOfSlot(live, slot)! }),
  merit,
};

/** Tops the game out if the last row has a bubble. One that the level writes there gives the player one move. */
function testLastRow({ grid, rules, saved, turn }: Live): void {
  const isFilled = (cell: number): boolean => grid.row(cell) === grid.height - 1 && grid.hasPiece(cell);
  if (saved.movesPlayed > 0 && rules.cells.some(isFilled)) turn.ends = joinReasons(turn.ends, ["topped-out"]);
}

function install(rules: Assembly): void {
  const { level, hooks } = rules;
  if (!rules.input.traits.hangs) return;
  hooks.afterClearing.push(dropLoose);
  // Before `rise`, which must see only what stays. Whatever part has a hook that cuts bubbles loose brings this phase.
  hooks.interludes.unshift(dropAtRest);
  // A deal has no interludes, so what hangs loose at the start drops here.
  hooks.beforeEndings.push((live) => live.saved.movesPlayed === 0 && dropAtRest(live), testLastRow);
  addHand(rules, {
    size: 2,
    isPiece: (text) => isBubble(level, text),
    isShort: (hand) => hand.includes(null),
    deal: dealBubbles,
  });
}

/** The input `shoot`: a bubble flies up from below the board and sticks, its group clears, and what hung from that drops. */
export const shootInput: Part = {
  name: "shootInput",
  isPart: true,
  needs: [pieces, tiling],
  // After `rise`, so that its rows are the ones that are dealt.
  order: 1,
  inputs: { shoot },
  dealtRows: (_, height, { hangs }) => (hangs ? [0, Math.floor((5 * height) / 12)] : undefined),
  install,
  check: levelProblems,
};
