// Joins a guest to its line and to the screen.
import type { Controller } from "tilefall/controller";
import { createGuest, type Guest } from "tilefall/host";
import { motion } from "../../playground/board/motion.js";
import { bar } from "../../playground/ui/bar.js";
import { button } from "../../playground/ui/buttons.js";
import { resignCard, type Card } from "../../playground/ui/curtain.js";
import { h, messageOf, setChildren, write } from "../../playground/ui/dom.js";
import { onOneScreen } from "../../playground/ui/one-screen.js";
import { GAMES, kindOf } from "../games.js";
import { REFUSED } from "../protocol.js";
import { duelPlayArea, levelPlayArea, type PlayArea } from "./boards.js";
import { invitation, problem, result } from "./cards.js";
import { tellFairness } from "./fairness.js";
import { Line } from "./line.js";
import { firstCommitment, tokenFor } from "./seat.js";

function whenAtRest(controller: Controller, then: () => void): void {
  if (controller.busy) setTimeout(() => whenAtRest(controller, then), 100);
  else then();
}

export function roomScreen(room: string): HTMLElement {
  const kind = kindOf(room);
  const { level } = kind === "duel" ? GAMES.duel.game : GAMES.level;
  const connection = h("p", { className: "connection", role: "status" }, "Connecting…");
  const top = bar(level.name ?? "", "/", connection);
  const screen = h("div", {}, top);
  const giveUp = (): void => void guest.controller?.play({ type: "resign" });
  const resign = button("flag", "Resign", () => lay(resignCard(giveUp, () => lay())));
  let playArea: PlayArea | undefined;
  /** Whether the host has sent anything since the last beat. */
  let hasNews = true;
  let shownPhase: Guest["phase"] = "connecting";

  const guest: Guest = createGuest(GAMES[kind], {
    tileSize: 1,
    ...motion(level),
    send: (message) => line.send(message),
  });
  const line = new Line(
    { room, token: tokenFor(room), pageId: crypto.randomUUID() },
    { onOpen: () => guest.connect(), onBeat: tellBeat, onMessage: receive, onLost: tellLoss },
  );
  guest.subscribe(showPhase);
  screen.addEventListener("keydown", holdStill);

  /** A player who is still dropping pieces as the game ends would scroll its result out of sight. */
  function holdStill(event: KeyboardEvent): void {
    const isDropKey = event.key === " " || event.key === "ArrowDown";
    const hasEnded = guest.phase === "over" || guest.controller?.state.status !== "playing";
    if (hasEnded && isDropKey && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
  }

  function receive(text: string): void {
    hasNews = true;
    showConnection("Connected");
    try {
      guest.receive(JSON.parse(text));
    } catch (error) {
      stop(problem(`This page cannot go on with the server's game: ${messageOf(error)}.`, "Reload"));
    }
  }

  /** No clock gets more than `delayTicks` ahead, so a duel stands still while the rival is away. */
  function tellBeat(): void {
    if (!hasNews && kind === "duel" && guest.phase === "playing") showConnection("Rival is away…");
    hasNews = false;
  }

  function tellLoss(code?: number): void {
    const full = kind === "duel" ? "This duel is full." : "This level is being played in another tab.";
    if (code === REFUSED.full) stop(problem(full));
    else if (code === REFUSED.noRoom)
      stop(problem("The server does not have this game. It may have ended, or been idle for too long."));
    else if (code === REFUSED.replaced) stop(problem("Your seat has moved to another tab.", "Play here"));
    else if (code === REFUSED.badMessage) stop(problem("The server does not understand this page.", "Reload"));
    else showConnection("Reconnecting…");
    hasNews = true;
  }

  function showConnection(text: string): void {
    write(connection, text);
    connection.classList.toggle("good", text === "Connected");
  }

  function showPhase(): void {
    const { phase, controller, rival, commitment } = guest;
    if (phase === shownPhase || !controller || !commitment) return;
    shownPhase = phase;
    const committed = firstCommitment(room, commitment);
    if (!playArea) {
      playArea = rival ? duelPlayArea(guest, controller, rival, resign) : levelPlayArea(controller, resign);
      screen.append(onOneScreen(playArea.element));
    }
    resign.disabled = phase !== "playing";
    lay(phase === "waiting" ? invitation() : undefined);
    if (phase !== "over") return;
    hangUp();
    whenAtRest(controller, () => lay(result(guest, tellFairness(kind, committed, guest))));
  }

  function lay(card?: Card): void {
    playArea?.curtain.show(card);
  }

  function hangUp(): void {
    line.close();
    showConnection("");
  }

  function stop(message: HTMLElement): void {
    hangUp();
    playArea?.detach();
    setChildren(screen, top, message);
  }

  return screen;
}
