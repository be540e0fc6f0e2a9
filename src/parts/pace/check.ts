// What can be wrong with the cascades of a saved game.
import type { State } from "../../api/state.js";
import { MAX_ID } from "../../board/board.js";
import { MAX_SIZE } from "../../core/json.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import {
  anything,
  either,
  fields,
  flag,
  list,
  oneOf,
  problemsOf,
  record,
  text,
  whole,
  type Schema,
} from "../../core/schema.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Fuse, Strike } from "../../kernel/contracts/work.js";
import { MAX_REASON } from "../../kernel/live/save-limits.js";
import { MOST_REASONS } from "../../kernel/live/turn-state.js";
import { cascadesOf, isRunning, type Cascade, type SavedTurn } from "./cascade.js";
import { LONGEST_PHASE } from "./durations.js";
import { MOST_CASCADES } from "./schedule.js";

const LONGEST_LIST = 1e6;

const cellSchema = ({ layout }: Rules): Schema => whole(-1, layout.keys.length - 1);

export function cascadesSchema(rules: Rules): Schema {
  const count = whole(0, 1e12);
  const cells = list(cellSchema(rules), LONGEST_LIST);
  const reason = text(MAX_REASON);
  const turn: Record<Exclude<keyof SavedTurn, "phase">, Schema> = {
    wavePhase: oneOf("fall", "look"),
    restedAfter: count,
    interlude: fields({ next: oneOf("interlude"), hasSkippedWave: flag }),
    wave: count,
    stage: oneOf("hooks"),
    isUnforeseen: flag,
    matches: count,
    removed: count,
    removedKinds: record(count),
    counts: record(count),
    landed: cells,
    refillsMatch: flag,
    winReason: reason,
    losses: list(reason, MOST_REASONS),
    ends: list(reason, MOST_REASONS),
    isRunaway: flag,
  };
  const phase = oneOf("afterMove", "rest", "afterTurn", "interlude", "score");
  const cascade = fields(
    { movesPlayed: whole(0), firstId: whole(1, MAX_ID), turn: fields({ phase }, turn) },
    {
      pending: list(fields({ effect: record(anything) }, { claims: cells }), LONGEST_LIST),
      wait: fields(
        { dueAt: whole(0) },
        { held: cells, freeAt: whole(0), flying: list(whole(1, MAX_ID), LONGEST_LIST) },
      ),
    },
  );
  return list(cascade, MOST_CASCADES);
}

function isSoundEffect(rules: Rules, effect: Strike | Fuse): boolean {
  const cell = cellSchema(rules);
  const fits = (schema: Schema): boolean => problemsOf(schema, effect, "").length === 0;
  if (!("tile" in effect))
    return fits(fields({ cells: list(cell, LONGEST_LIST), cause: text(MAX_SIZE), reachesFloor: flag }));
  const { tile, partner, partnerCell } = effect;
  const piece = fields(
    { id: whole(1, MAX_ID), kind: text(MAX_SIZE), color: either(whole(0, rules.level.colors - 1)) },
    { hits: anything, fixed: anything, inert: anything, wild: anything, data: anything },
  );
  const fired = partnerCell < 0 ? [tile] : [tile, partner];
  return (
    fits(fields({ tile: piece, cell, center: cell, partnerCell: cell }, { partner: piece })) &&
    [tile, partner].every((each) => !each || !rules.tiles.problem(rules.catalog, each)) &&
    fired.every((each) => each && kindOf(rules.catalog, each).fire)
  );
}

function isSound(rules: Rules, state: State, { movesPlayed, turn, pending = [], wait }: Cascade): boolean {
  const ticksLeft = wait ? wait.dueAt - state.ticks! : 1;
  const fitsPhase = wait
    ? !wait.flying === (turn.wavePhase !== "look") && !wait.held === !!wait.flying
    : !turn.wavePhase;
  return (
    fitsPhase &&
    (!wait?.held || wait.freeAt! <= wait.dueAt) &&
    ticksLeft > 0 &&
    ticksLeft <= LONGEST_PHASE &&
    movesPlayed <= state.movesPlayed &&
    pending.every(({ effect }) => isSoundEffect(rules, effect))
  );
}

export function* cascadeProblems(rules: Rules, state: State): Generator<Problem> {
  const { isMoving, status } = state;
  const cascades = cascadesOf(state);
  if (isMoving ? status !== "playing" || !cascades.some(isRunning) : state.cascades) {
    yield conflict(["isMoving"], "isMoving does not fit status and cascades");
  }
  for (const [index, cascade] of cascades.entries()) {
    if (!isSound(rules, state, cascade)) yield wrongValue(["cascades", index], `cascades[${index}] is damaged`);
  }
}
