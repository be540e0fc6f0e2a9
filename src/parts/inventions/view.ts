// Questions to a mechanic. They are asked for hints and by bots too, so no answer may change the game or draw.
import type { Context } from "../../api/context.js";
import type { View } from "../../api/inventions.js";
import type { Rejection } from "../../api/moves.js";
import { quote } from "../../core/errors.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { withoutHeldPiece } from "../../kernel/live/masks.js";
import { invoke } from "../context/invoke.js";

const VIEWED: Readonly<Record<keyof View, true>> = {
  level: true,
  goals: true,
  movesPlayed: true,
  movesLeft: true,
  totalScore: true,
  state: true,
  cells: true,
  cellsByColor: true,
  cellsOf: true,
  neighbors: true,
  canPass: true,
  above: true,
  area: true,
  line: true,
  tileAt: true,
  kindOf: true,
  isLike: true,
  isMovable: true,
};

function refuse(name: string | symbol): never {
  throw new Error(`a view only reads the game, and cannot use ${String(name)}`);
}

const ONLY_READING: ProxyHandler<Context> = {
  get: (context, name) =>
    name in VIEWED || !(name in context) ? (Reflect.get(context, name) as unknown) : refuse(name),
  set: (_, name) => refuse(`${String(name)} =`),
};

export function ask<Answer>(live: Live, owner: Part, question: (view: View) => Answer): Answer {
  return withoutHeldPiece(live, () => invoke(live, owner, (context) => question(new Proxy(context, ONLY_READING))));
}

/** An answer that should be a reason or nothing. `false` and `true` are the likely slips, and either could mean either. */
export function checkReason(name: string, answer: unknown): Rejection | undefined {
  if (answer === undefined || (typeof answer === "string" && answer !== "")) return answer;
  throw new Error(`${name} must return a reason, such as "blocked", or undefined, but returned ${quote(answer)}`);
}
