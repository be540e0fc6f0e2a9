// The message and the keys under the board.
import { isPaused } from "../../api/state.js";
import type { Hand } from "../../controller/hand.js";
import { rulesOf } from "../../kernel/game.js";
import { rescuesFrom } from "../../parts/boosters/endings.js";
import { inWords } from "../tile-words.js";
import { STYLES, type Style } from "./canvas.js";
import { draggedCell } from "./dragged.js";
import { DuelSession } from "./duel-session.js";
import type { Player } from "./player.js";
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
const keyFor = ({ actions }: Player, name: string): number => actions.findIndex((action) => action.name === name) + 1;

function nextInScript(player: Player): string | undefined {
  const { lesson, hand } = player;
  if (!lesson) return undefined;
  const { move, words } = lesson;
  const key = "name" in move && hand.aiming !== move.name ? keyFor(player, move.name) : 0;
  return `Next: ${key > 0 ? `press ${key} to ` : ""}${words}.`;
}

/** Why a game is paused, and the keys that end the pause. */
function offerOf(player: Player): string | undefined {
  const { game, state } = player.session;
  if (!isPaused(state) || player.hand.aiming !== null) return undefined;
  const { reason = "out-of-moves", boosters } = state;
  const ways = player.actions
    .filter(({ name }) => Boolean(boosters[name]) && rescuesFrom(rulesOf(game).catalog, name, reason))
    .map(({ name }) => `${keyFor(player, name)} for the ${inWords(name)}, `);
  const why = state.status === "outOfMoves" ? "Out of moves." : describeReason(state);
  return `${why} Press ${ways.join("")}${ways.length > 0 ? "or " : ""}e to end the game.`;
}

export function messageNow(player: Player): [string, Style] {
  const { session, animation, message, paused, hand } = player;
  const { status } = session.state;
  if (animation || (session.ended && player.isAnimating)) return ["", {}];
  if (session.ended && session instanceof DuelSession) return [session.verdict, STYLES.strong];
  if (session.ended) return [describeEnding(session.state), status === "lost" ? STYLES.bad : STYLES.good];
  // What the game waits for stays on the screen, beside any news.
  const next = paused || player.hint ? undefined : (nextInScript(player) ?? offerOf(player));
  if (message !== undefined) return [next ? `${message}  ${next}` : message, STYLES.strong];
  if (paused) return ["Paused. Any key goes on.", STYLES.strong];
  const { selected, cursor } = hand.marks();
  if (next) return [next, STYLES.strong];
  if (hand.aiming !== null)
    return [`Pick ${selected.length > 0 ? "the second" : "a"} cell for the ${inWords(hand.aiming)}.`, STYLES.strong];
  const carriesPiece = draggedCell(player) !== undefined || hand.gesture.cursor !== undefined;
  return [cursor[0] && !carriesPiece ? describeCell(session, cursor[0]) : "", STYLES.faint];
}

/** The keys of the gesture in use. */
export const inputKeys = ({ gesture }: Hand): Help => Object.entries(gesture.help ?? { arrows: "move", space: "pick" });

export function keysNow({ session, campaign, hand }: Player): Help {
  const { state } = session;
  const undo: Help = session instanceof DuelSession ? [] : [["u", "undo"]];
  const always = (...first: Help): Help => [...first, ...undo, ["?", "help"], ["q", "quit"]];
  if (session.ended) return always(["n", state.status === "won" && campaign.nextStage ? "next stage" : "new game"]);
  if (hand.aiming !== null) return always(...inputKeys(hand), ["esc", "cancel"]);
  if (isPaused(state)) return always(["1-9", "booster"], ["e", "end"]);
  const raise: Help = state.rise ? [["r", "raise"]] : [];
  return always(...inputKeys(hand), ...raise, session.isAgainstClock ? ["p", "pause"] : ["h", "hint"]);
}
