// The message and the keys under the board.
import { isPaused } from "../../api/state.js";
import { inWords } from "../tile-words.js";
import { STYLES, type Style } from "./canvas.js";
import { DuelSession } from "./duel-session.js";
import type { Player } from "./player.js";
import { describeCell, describeEnding, describePause } from "./words.js";
import type { Help } from "./controls.js";

export const ALL_KEYS: Help = [
  ["h", "hint; again to play it"],
  ["u", "undo"],
  ["1-9", "use a booster"],
  ["esc", "let go"],
  ["p", "pause the clock"],
  ["e", "end this game"],
  ["n", "new game or next stage"],
  ["w a s d", "same as the arrows"],
  ["enter", "same as space"],
  ["q", "quit"],
];

export function messageNow({ session, animation, message, paused, aim, hand, controls }: Player): [string, Style] {
  const { status } = session.state;
  if (animation) return ["", {}];
  if (session.ended && session instanceof DuelSession) return [session.verdict, STYLES.strong];
  if (session.ended) return [describeEnding(session.state), status === "lost" ? STYLES.bad : STYLES.good];
  if (message !== undefined) return [message, STYLES.strong];
  if (paused) return ["Paused. Any key goes on.", STYLES.strong];
  if (isPaused(session.state)) return [describePause(session.state), STYLES.strong];
  if (aim) return [`Pick ${hand.held ? "the second" : "a"} cell for the ${inWords(aim.move.name)}.`, STYLES.strong];
  return [controls.span > 0 && !hand.drag ? describeCell(session, hand.cursor) : "", STYLES.faint];
}

export function keysNow({ session, campaign, controls, aim }: Player): Help {
  const { state } = session;
  const undo: Help = session instanceof DuelSession ? [] : [["u", "undo"]];
  const always = (...first: Help): Help => [...first, ...undo, ["?", "help"], ["q", "quit"]];
  if (session.ended) return always(["n", state.status === "won" && campaign.nextStage ? "next stage" : "new game"]);
  if (isPaused(state)) return always(["1-9", "booster"], ["e", "end"]);
  if (aim) return always(["arrows", "move"], ["space", "pick"], ["esc", "cancel"]);
  return always(...controls.help, session.isRealTime ? ["p", "pause"] : ["h", "hint"]);
}
