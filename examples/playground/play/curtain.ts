import type { FullLevel, State } from "tilefall";
import { levels } from "../catalog.js";
import { routes } from "../routes.js";
import { button } from "../ui/buttons.js";
import { formatNumber, h, plural, setChildren, type Child } from "../ui/dom.js";
import { BOOSTERS } from "./boosters.js";
import type { Setup } from "./setup.js";
import { starRow } from "./stars.js";
import type { Table } from "./table.js";

const TITLES: Record<State["status"], string> = {
  playing: "Paused",
  outOfMoves: "Out of moves",
  lastChance: "Last chance",
  won: "You won!",
  lost: "Not this time",
  over: "Game over",
};

const REASONS = new Map([
  ["stuck", "No move is left."],
  ["out-of-moves", "The moves ran out."],
  ["resigned", "You ended the game."],
  ["goals", "Every goal is met."],
  ["cleared", "The board is clear."],
  ["topped-out", "The stack reached the top."],
  ["time-up", "The time is up."],
  ["out-of-time", "The time is up."],
  ["countdown", "A countdown reached zero."],
]);

/** Where an input has words of its own. */
const OWN_REASONS = new Map([
  ["place stuck", "No piece fits."],
  ["shoot stuck", "No bubble can be shot."],
  ["shoot topped-out", "The bubbles crossed the line."],
]);

const knownWords = ({ input }: FullLevel, reason = ""): string | undefined =>
  OWN_REASONS.get(`${input} ${reason}`) ?? REASONS.get(reason);

/** A mechanic may end a game for a reason of its own. */
const inWords = (level: FullLevel, reason: string): string =>
  knownWords(level, reason) ?? `The game would end: ${reason.replaceAll("-", " ")}.`;

/** A player who is still tapping when the game ends has not seen the buttons. They wake after a lull this long. */
const LULL_MS = 700;

function nextAddress({ entry, game }: Setup): string | undefined {
  if (entry?.staged) return routes.stage(entry, game.level.stage + 1);
  const next = entry && levels.includes(entry) ? levels[levels.indexOf(entry) + 1] : undefined;
  return next && routes.open(next);
}

/** What covers the board when it is not in play: the pause, the offer of a rescue, and the end. */
export function createCurtain(
  table: Table,
  setup: Setup,
  actions: { again: () => void; watch: () => void },
): { element: HTMLElement; update: () => void } {
  const { level } = setup.game;
  const element = h("div", { className: "curtain", hidden: true });
  const row = (...buttons: Child[]): HTMLElement => h("div", "row", ...buttons);

  /** A button for each booster that the rules would take in this pause. */
  const rescues = (state: State): HTMLElement[] =>
    Object.entries(BOOSTERS).flatMap(([name, { icon, title, offer = title }]) => {
      const move = { type: "booster", name } as const;
      return table.game.play(state, move).ok ? button(icon, offer, () => table.play(move), "primary") : [];
    });

  function card(state: State): [title: string, ...content: Child[]] {
    const { status, score, stars, reason, movesPlayed } = state;
    if (status === "playing") {
      const fresh = table.session.isFresh;
      const go = button("play", fresh ? "Start" : "Resume", () => table.pause(false), "primary");
      return [fresh ? "Ready?" : TITLES[status], row(go)];
    }
    if (status === "outOfMoves" || status === "lastChance") {
      const giveUp = button("flag", "Give up", () => table.play({ type: "resign" }));
      return [
        TITLES[status],
        reason !== undefined && h("p", {}, inWords(level, reason)),
        row(...rescues(state), giveUp),
      ];
    }
    const next = status === "won" ? nextAddress(setup) : undefined;
    return [
      TITLES[status],
      status === "won" && level.stars !== undefined && starRow(level, stars),
      h("strong", {}, formatNumber(score)),
      h("p", {}, knownWords(level, reason)),
      h("p", "quiet", `${plural(movesPlayed, "move")} played`),
      row(
        next !== undefined && button("right", setup.entry?.staged ? "Next stage" : "Next level", next, "primary"),
        button("clockwise", "Play again", actions.again, next ? "" : "primary"),
        button("film", "Watch", actions.watch),
      ),
    ];
  }

  let waking: ReturnType<typeof setTimeout> | undefined;
  function awaitLull(): void {
    const buttons = element.querySelector<HTMLElement>(".row");
    if (!buttons) return;
    buttons.inert = true;
    clearTimeout(waking);
    waking = setTimeout(() => (buttons.inert = false), LULL_MS);
  }
  element.onpointerdown = () => element.querySelector("[inert]") && awaitLull();

  let shown: State | undefined;
  function update(): void {
    const { view } = table;
    const { state, paused, busy } = table.controller;
    const due = paused || (state.status !== "playing" && !busy) ? state : undefined;
    if (due === shown) return;
    shown = due;
    element.hidden = !due;
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (!due) {
      if (!isTyping) view.canvas.focus({ preventScroll: true });
      return;
    }
    const [title, ...content] = card(due);
    const dialog = h("div", { role: "dialog", ariaLabel: title, tabIndex: -1 }, h("h2", {}, title), ...content);
    setChildren(element, dialog);
    if (due.status !== "playing") awaitLull();
    if (isTyping) return;
    // At the end no button has the focus, or a player who is still pressing keys would never see the result.
    (due.status === "playing" ? dialog.querySelector("button") : dialog)?.focus({ preventScroll: true });
  }

  return { element, update };
}
