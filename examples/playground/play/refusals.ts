import type { Move, Rejection } from "tilefall";
import { remark } from "../ui/notices.js";

const BUILT_IN = [
  "game-over",
  "bad-move",
  "scripted",
  "busy",
  "none-left",
  "off-board",
  "not-adjacent",
  "blocked",
  "no-match",
];

/**
 * The board shows the built-in reasons, but only a remark can give a mechanic's, or say why a button did nothing.
 * Returns what a screen reader is told besides: nothing after a remark, and otherwise the usual words.
 */
export function tellRefusal(reason: Rejection, { type }: Move): string | undefined {
  if (!BUILT_IN.includes(reason)) remark(`Not allowed: ${reason.replaceAll("-", " ")}.`);
  else if (reason === "busy" && (type === "booster" || type === "raise")) remark("Wait for the tiles to settle.");
  else return undefined;
  return "";
}
