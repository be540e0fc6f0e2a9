// The message and the keys under the board.
import { isPaused } from "../../api/state.js";
import type { GestureRouter } from "../../controller/gesture-router.js";
import { rulesOf } from "../../kernel/wrappers.js";
import { rescuesFrom } from "../../parts/boosters/endings.js";
import { inWords } from "../tile-words.js";
import { STYLES, type Style } from "./canvas.js";
import { draggedCell } from "./dragged.js";
import { DuelSession } from "./duel-session.js";
import type { TerminalController } from "./terminal-controller.js";
import { describeCell, describeEnding, describeReason } from "./words.js";

/** Keys and what they do, for the screen. */
export type Help = readonly (readonly [keys: string, action: string])[];

export const ALL_KEYS: Help = [
  ["h", "hint; again to play it"],
  ["u", "undo"],
  ["1-9", "use a booster"],
  ["esc", "let go"],
  ["r", "bring the next row now"],
  ["p", "pause the clock"],
  ["e", "end this game"],
  ["n", "new game or next stage"],
  ["w a s d", "same as the arrows"],
  ["enter", "same as space"],
  ["q", "quit"],
];

/** The digit that plays a booster or a mechanic's move. */
const keyFor = ({ digitMoves }: TerminalController, name: string): number =>
  digitMoves.findIndex((move) => move.name === name) + 1;

function nextInScript(controller: TerminalController): string | undefined {
  const { scriptHint, router } = controller;
  if (!scriptHint) return undefined;
  const { move, words } = scriptHint;
  const key = "name" in move && router.aiming !== move.name ? keyFor(controller, move.name) : 0;
  return `Next: ${key > 0 ? `press ${key} to ` : ""}${words}.`;
}

/** Why a game is paused, and the keys that end the pause. */
function offerOf(controller: TerminalController): string | undefined {
  const { game, state } = controller.session;
  if (!isPaused(state) || controller.router.aiming !== null) return undefined;
  const { reason = "out-of-moves", boosters } = state;
  const ways = controller.digitMoves
    .filter(({ name }) => Boolean(boosters[name]) && rescuesFrom(rulesOf(game).catalog, name, reason))
    .map(({ name }) => `${keyFor(controller, name)} for the ${inWords(name)}, `);
  const why = state.status === "outOfMoves" ? "Out of moves." : describeReason(state);
  return `${why} Press ${ways.join("")}${ways.length > 0 ? "or " : ""}e to end the game.`;
}

export function messageNow(controller: TerminalController): [string, Style] {
  const { session, animation, message, paused, router } = controller;
  const { status } = session.state;
  if (animation || (session.ended && controller.isAnimating)) return ["", {}];
  if (session.ended && session instanceof DuelSession) return [session.verdict, STYLES.strong];
  if (session.ended) return [describeEnding(session.state), status === "lost" ? STYLES.bad : STYLES.good];
  // What the game waits for stays on the screen, beside any news.
  const next = paused || controller.hint ? undefined : (nextInScript(controller) ?? offerOf(controller));
  if (message !== undefined) return [next ? `${message}  ${next}` : message, STYLES.strong];
  if (paused) return ["Paused. Any key goes on.", STYLES.strong];
  const { selected, cursor } = router.marks();
  if (next) return [next, STYLES.strong];
  if (router.aiming !== null)
    return [`Pick ${selected.length > 0 ? "the second" : "a"} cell for the ${inWords(router.aiming)}.`, STYLES.strong];
  const carriesPiece = draggedCell(controller) !== undefined || router.gesture.cursor !== undefined;
  return [cursor[0] && !carriesPiece ? describeCell(session, cursor[0]) : "", STYLES.faint];
}

/** The keys of the gesture in use. */
export const inputKeys = ({ gesture }: GestureRouter): Help =>
  Object.entries(gesture.help ?? { arrows: "move", space: "pick" });

export function keysNow({ session, campaign, router }: TerminalController): Help {
  const { state } = session;
  const undo: Help = session instanceof DuelSession ? [] : [["u", "undo"]];
  const always = (...first: Help): Help => [...first, ...undo, ["?", "help"], ["q", "quit"]];
  if (session.ended) return always(["n", state.status === "won" && campaign.nextStage ? "next stage" : "new game"]);
  if (router.aiming !== null) return always(...inputKeys(router), ["esc", "cancel"]);
  if (isPaused(state)) return always(["1-9", "booster"], ["e", "end"]);
  const raise: Help = state.rise ? [["r", "raise"]] : [];
  return always(...inputKeys(router), ...raise, session.isAgainstClock ? ["p", "pause"] : ["h", "hint"]);
}
