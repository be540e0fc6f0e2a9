import type { Move } from "../../api/moves.js";
import type { Grid } from "../../board/grid.js";
import { keyOfChar } from "../../board/rows.js";
import { spawnPlain } from "../../board/tiles.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Work } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { joinReasons } from "../../kernel/live/turn-state.js";
import { isInteger } from "../../kernel/moves/read-move.js";
import { beginClearing } from "../../kernel/turn/clear.js";
import { matchesUnder } from "../inputs/tap.js";
import { addHand, setHand } from "../pieces/hand.js";
import { pieces } from "../pieces/pieces.js";
import { tiling } from "../terrain/terrain.js";
import { aimOf, aimsIn } from "./aims.js";
import { levelProblems } from "./check.js";
import { dealBubbles, isBubble } from "./deal.js";
import { cellAfter, cornersOf, fieldOf, MAX_AIM, MAX_SLOPE, type Aim, type Field } from "./flight.js";
import { dropLoose } from "./hanging.js";
import { merit } from "./merit.js";

export function readShoot({ type, dx, dy }: Unread): Move<"shoot"> | undefined {
  if (type !== "shoot" || !isInteger(dx) || !isInteger(dy)) return undefined;
  const isInRange = dy < 0 && -dy <= MAX_AIM && Math.abs(dx) <= Math.min(MAX_AIM, -dy * MAX_SLOPE);
  return isInRange ? { type, dx: dx + 0, dy } : undefined;
}

/** What is known of the board as it was at one `revision`. */
interface Survey {
  revision?: number;
  field?: Field;
  aims?: ReturnType<typeof aimsIn>;
}

const lastSurvey = (): Survey => ({});

function surveyOf(live: Live): Survey {
  const { grid } = live;
  const survey = live.own(lastSurvey);
  if (survey.revision !== grid.revision)
    Object.assign(survey, { revision: grid.revision, field: fieldOf(grid), aims: undefined });
  return survey;
}

function targetOf(live: Live, aim: Aim): number | undefined {
  const field = surveyOf(live).field!;
  return cellAfter(field, cornersOf(field, aim));
}

function aimAt(live: Live, cell: number | undefined): Aim | undefined {
  const survey = surveyOf(live);
  return (survey.aims ??= aimsIn(survey.field!)).get(cell);
}

const STRAIGHT = /* @__PURE__ */ aimOf(0);

// Slot 0 is the shot straight up, so the test for being stuck needs no fan. Each cell then has a slot of its own.
function aimOfSlot(live: Live, slot: number): Aim | undefined {
  if (slot === 0) return targetOf(live, STRAIGHT) === undefined ? undefined : STRAIGHT;
  const cell = live.rules.cells[slot - 1]!;
  const aim = aimAt(live, cell);
  return aim && cell !== targetOf(live, STRAIGHT) ? aim : undefined;
}

function make(live: Live, aim: Aim): Work {
  const { grid, saved } = live;
  const field = surveyOf(live).field!;
  const corners = cornersOf(field, aim);
  const cell = cellAfter(field, corners)!;
  const [loaded, next] = saved.hand!;
  const first = grid.log?.events.length;
  spawnPlain(grid, cell, keyOfChar(loaded!), "shoot", { col: grid.width >> 1, row: grid.height });
  if (grid.log) Object.assign(grid.log.events[first!]!, { corners: corners.map((corner) => ({ ...corner })) });
  setHand(live, [next!, null]);
  return { landed: [cell], matches: matchesUnder(live, cell) };
}

const shoot: Input<Move<"shoot">> = {
  traits: {
    fillsBoard: true,
    picksMatches: true,
    listsSome: true,
    waitsForRest: true,
    hangs: true,
    // A shot crosses the board, and what drops falls off it.
    pace: { move: 30, clear: 30 },
  },
  read: readShoot,
  refuse: (live, aim) => (targetOf(live, aim) === undefined ? "blocked" : undefined),
  spellOut: (live, move) => ({ ...move, ...aimAt(live, targetOf(live, move)) }),
  make,

  slots: ({ cells }) => 1 + cells.length,
  isListed: (live, slot) => aimOfSlot(live, slot) !== undefined,
  moveAt: (live, slot) => ({ type: "shoot", ...aimOfSlot(live, slot)! }),
  merit,
};

function reachesLastRow(grid: Grid): boolean {
  for (let col = 0; col < grid.width; col++) if (grid.hasPiece(grid.index(col, grid.height - 1))) return true;
  return false;
}

/** A hook may have cut bubbles loose outside any wave. One that is written in the last row has a move in which to go. */
function comeToRest(live: Live): void {
  const { grid, saved, turn, wave } = live;
  beginClearing(live);
  dropLoose(live);
  wave.isClearing = false;
  if (saved.movesPlayed > 0 && reachesLastRow(grid)) turn.ends = joinReasons(turn.ends, ["topped-out"]);
}

function install(rules: Assembly): void {
  const { level, hooks } = rules;
  if (!rules.input.traits.hangs) return;
  rules.tilesToCome = [...rules.tilesToCome, { kind: "plain" }];
  hooks.afterClearing.push(dropLoose);
  hooks.beforeEndings.push(comeToRest);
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
