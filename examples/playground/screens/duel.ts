import type { Move } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { createBot } from "../duel/bot.js";
import { bouts, rulesOf } from "../duel/bouts.js";
import { Match, RIVALS } from "../duel/match.js";
import { YOU } from "../duel/outcome.js";
import { BOT, resultCard } from "../duel/result.js";
import { createScoreboard } from "../duel/scoreboard.js";
import { Side } from "../duel/side.js";
import { attachBoard } from "../input/board.js";
import { pauseOnLeaving } from "../input/leaving.js";
import { schemeOf } from "../input/schemes.js";
import { listenToShortcuts } from "../input/shortcuts.js";
import { legend } from "../play/legend.js";
import { createSound } from "../play/sound.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { createCurtain, pauseCard, resignCard, type Card } from "../ui/curtain.js";
import { field, h, plural } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { onOneScreen } from "../ui/one-screen.js";

function rivalPicker(match: Match): HTMLElement {
  const options = Object.entries(RIVALS).map(([name, skill]) =>
    h("option", { value: String(skill), selected: skill === match.skill }, name),
  );
  const select = h("select", {}, ...options);
  let isByPointer = false;
  select.onpointerdown = select.onkeydown = ({ type }: Event) => {
    isByPointer = type === "pointerdown";
  };
  select.onchange = () => {
    match.skill = Number(select.value);
    match.keep();
    // The keys go back to the board, unless they are stepping through the list.
    if (isByPointer) select.blur();
  };
  return field("Rival", select);
}

export function duelScreen(id: string, query: URLSearchParams): Screen {
  const bout = bouts.find((candidate) => candidate.id === id);
  if (!bout) throw new Error(`There is no duel called "${id}".`);
  const match = new Match(bout, query);
  const { level } = match.duel.game;
  const isShared = bout.boards === "shared";
  const [own, rival = own] = match.boards.controllers.map((each) => new Side(match.duel.game, each)) as [Side, Side?];
  const scoreboards = [YOU, BOT].map(({ label }) => createScoreboard(label, level, !isShared));
  const [sound, status] = [createSound(), h("p", "status")];
  const curtain = createCurtain(own.view.canvas);
  const giveBotTime = createBot(match, rival.controller);

  let { scores, turn } = match.state;
  /** What has stopped the duel. */
  let halt: "pause" | "question" | undefined;
  let shownCard: typeof halt | "result";
  setHalt(match.isRealTime ? "pause" : undefined);

  function show(frame: ControllerFrame, ms: number): void {
    // The frame knows nothing of a move that the bot makes now.
    const drawn = match.state;
    if (drawn.status === "playing") {
      giveBotTime(ms);
      own.controller.paused = halt !== undefined || match.isBotDue;
    }

    const frames = [own.draw(frame, match.state.status === "playing"), rival.frame ?? frame] as const;
    const { pending, status: standing } = drawn;
    // The tiles of a paced well stop with its clock.
    const isLively = ({ controller }: Side): boolean => !(controller.paused && controller.state.isMoving);
    const shows = [own, rival].flatMap((side, seat) => (isLively(side) ? (frames[seat] ?? []) : []));
    const isBusy = shows.some(({ busy }) => busy);
    frame.events.forEach(sound.cue);
    if (!isBusy) ({ scores, turn } = drawn);
    for (const player of [0, 1] as const) {
      const score = isShared ? scores[player] : Math.min(frames[player].tally.score, match.state.scores[player]);
      scoreboards[player]?.show({ score, pending: pending[player], isMoving: turn === player }, frames[player]);
    }
    const left = `${plural(frame.tally.movesLeft ?? 0, "move")} left`;
    const words = isShared && standing === "playing" ? `${turn === 0 ? "Your turn" : "The bot's turn"} · ${left}` : "";
    if (status.textContent !== words) announce((status.textContent = words));
    resign.disabled = pause.disabled = standing === "over";
    const due = standing === "playing" ? halt : isBusy ? undefined : "result";
    if (due !== shownCard) curtain.show(due && cardOf(due));
    shownCard = due;
  }

  function cardOf(name: NonNullable<typeof shownCard>): Card {
    const goOn = (): void => setHalt(undefined);
    if (name === "result") return resultCard(match);
    return name === "pause" ? pauseCard(match.isFresh, goOn) : resignCard(giveUp, goOn);
  }

  function setHalt(next: typeof halt): void {
    if (match.state.status === "over") return;
    halt = next;
    own.controller.paused = rival.controller.paused = halt !== undefined;
    match.keep();
  }

  function giveUp(): void {
    setHalt(undefined);
    own.controller.play({ type: "resign" });
  }

  function play(move: Move): void {
    if (!own.controller.paused) own.controller.play(move);
  }

  const resign = button("flag", "Resign", () => setHalt("question"));
  const pause = button("pause", "Pause", () => setHalt(halt ? undefined : "pause"), "round");
  const scheme = schemeOf(match.duel.game, play, own.controller);
  const closing = new AbortController();
  listenToShortcuts(own, new Map(match.isRealTime ? [["p", pause]] : []), closing.signal);
  if (match.isRealTime) pauseOnLeaving(() => setHalt(halt ?? "pause"), closing.signal);
  // The rival's comes first, so that its frame is there for the scoreboard.
  const detachRival = isShared
    ? undefined
    : attach(rival.controller, rival.view.canvas, { onFrame: (frame) => rival.draw(frame, false), watchOnly: true });
  const tellScores = (): string => `You ${match.state.scores[0]}, the bot ${match.state.scores[1]}.`;
  const detach = attachBoard({ view: own.view, controller: own.controller, scheme }, show, { turn: tellScores });
  if (!isShared) rival.view.canvas.ariaLabel = "The bot's board";

  const content = h(
    "div",
    `duel ${bout.boards}`,
    ...scoreboards.map(({ element }) => element),
    h("div", "arena", isShared && status, own.view.element, !isShared && rival.view.element, curtain.element),
    scheme.pad && h("div", "pad", ...scheme.pad),
    h(
      "section",
      { className: "panel about", ariaLabel: "This duel" },
      h("p", "rules", rulesOf(bout)),
      legend(match.duel.game, own.controller.state, isShared || level.piece === "capsule" ? [] : [{ kind: "garbage" }]),
      h("p", "quiet", scheme.help[0]),
      h("p", "quiet keys", `${scheme.help[1]}${match.isRealTime ? " P pauses." : ""}`),
      h("div", "row", rivalPicker(match), resign),
    ),
  );
  return {
    title: bout.title,
    content: [bar(bout.title, routes.home, match.isRealTime && pause, sound.element), onOneScreen(content)],
    close() {
      match.keep();
      closing.abort();
      detach();
      detachRival?.();
      own.view.close();
      rival.view.close();
    },
  };
}
