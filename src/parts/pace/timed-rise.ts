// When a row is due, where rows rise with time. `level/rise.ts` brings it in, at rest.
import type { Move } from "../../api/moves.js";
import { conflict } from "../../core/problems.js";
import { fields, whole } from "../../core/schema.js";
import type { Assembly, SideMove } from "../../kernel/contracts/part.js";
import type { Timer } from "../../kernel/contracts/timer.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { turnCount } from "../../kernel/live/turn-state.js";
import { playSideMove } from "../../kernel/turn/turn.js";
import { addTimer } from "../clock/tick.js";
import { cascadesOf } from "./cascade.js";

/** A clearing of this many pieces earns grace. */
const LARGE_CLEARING = 4;

/** Whether the stack stands still: for a cascade that has cleared, or with its row waiting for rest. */
const isStackStopped = (saved: Pick<Saved, "cascades" | "rise">): boolean =>
  saved.rise!.dueIn === 0 || cascadesOf(saved).some(({ turn, wait }) => wait && turn.counts?.clearings);

/** Each clearing of a turn after its first, and each large one, stops the stack for `rise.stop` ticks. */
function earnGrace({ rules, saved, turn }: Live): void {
  const removed = turn.removed - turnCount(turn, "removedEarlier");
  turnCount(turn, "removedEarlier", removed);
  const stops = Number(turnCount(turn, "clearings", 1) > 1) + Number(removed >= LARGE_CLEARING);
  saved.rise = { ...saved.rise!, grace: saved.rise!.grace + stops * (rules.level.rise!.stop ?? 0) };
}

/** Plays an empty turn, since any turn that comes to rest brings a row that is due. */
const bringRow = (live: Live): void => playSideMove(live, () => undefined);

const timer: Timer = {
  order: 3,
  dueIn: (saved) => (isStackStopped(saved) ? Infinity : saved.rise!.grace + saved.rise!.dueIn),
  wait(saved, ticks) {
    if (isStackStopped(saved)) return;
    const { dueIn, grace } = saved.rise!;
    saved.rise = { dueIn: dueIn - Math.max(ticks - grace, 0), grace: Math.max(grace - ticks, 0) };
  },
  ring(live) {
    if (live.saved.rise!.dueIn === 0 && !live.saved.isMoving) bringRow(live);
  },
};

const raiseMove: SideMove<Move<"raise">> = {
  read: () => ({ type: "raise" }),
  play(live) {
    live.saved.rise = { dueIn: 0, grace: 0 };
    bringRow(live);
    return undefined;
  },
};

export function addTimedRise(rules: Assembly, ticks: number): void {
  addTimer(rules, timer);
  rules.sideMoves.set("raise", raiseMove);
  rules.hooks.scoreWave.push(earnGrace);
  rules.hooks.fitsState.push((state) => state.rise !== undefined);
  rules.keepers.push({
    required: { rise: fields({ dueIn: whole(0, ticks), grace: whole(0) }) },
    start: ({ saved }) => void (saved.rise = { dueIn: ticks, grace: 0 }),
    check: ({ rise, status, isMoving }) =>
      rise!.dueIn === 0 && status === "playing" && !isMoving ? [conflict(["rise"], "rise is overdue")] : [],
  });
}
