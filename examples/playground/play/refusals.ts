import type { Move, Rejection } from "tilefall";
import { announce, remark } from "../ui/notices.js";

const WORDS: Partial<Record<Rejection, string>> = {
  "no-match": "No match.",
  blocked: "That cannot move.",
  busy: "Wait for the tiles to settle.",
};
const BUILT_IN = ["game-over", "bad-move", "busy", "none-left", "off-board", "not-adjacent", "blocked", "no-match"];

/** The board shows the built-in reasons, but only words can give a mechanic's, or say why a button did nothing. */
export function tellRefusal({ type }: Move, reason: Rejection): void {
  if (!BUILT_IN.includes(reason)) remark(`Not allowed: ${reason.replaceAll("-", " ")}.`);
  else (reason === "busy" && (type === "booster" || type === "raise") ? remark : announce)(WORDS[reason] ?? "");
}
