import type { Move } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { createBot } from "../duel/bot.js";
import { createCurtain } from "../duel/curtain.js";
import { bouts, Match, type Bout } from "../duel/match.js";
import { createScoreboard } from "../duel/scoreboard.js";
import { Side } from "../duel/side.js";
import { attachBoard } from "../input/board.js";
import { pauseOnLeaving } from "../input/leaving.js";
import { schemeOf } from "../input/schemes.js";
import { listenToShortcuts } from "../input/shortcuts.js";
import { randomSeed } from "../play/setup.js";
import { createSound } from "../play/sound.js";
import { TICKS_A_SECOND } from "../play/time.js";
import { keepInAddress, routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { field, h, plural } from "../ui/dom.js";
import { announce } from "../ui/notices.js";

const RIVALS = { Easy: 0.35, Fair: 0.6, Hard: 1 };
const RULES = {
  own: "Every 70 points send garbage to the other well. Clear tiles to cancel what is incoming.",
  shared: "A match of four or more gives another move. The higher score wins.",
};

const marginRule = ({ marginTicks }: Bout): string =>
  marginTicks === undefined
    ? ""
    : ` After ${marginTicks / TICKS_A_SECOND} seconds, garbage costs fewer and fewer points.`;

function rivalPicker(match: Match): HTMLElement {
  const options = Object.entries(RIVALS).map(([name, skill]) =>
    h("option", { value: String(skill), selected: skill === match.skill }, name),
  );
  const select = h("select", {}, ...options);
  select.onchange = () => {
    match.skill = Number(select.value);
    keepInAddress("skill", select.value);
    select.blur();
  };
  return field("Rival", select);
}

export function duelScreen(id: string, query: URLSearchParams): Screen {
  const bout = bouts.find((candidate) => candidate.id === id);
  if (!bout) throw new Error(`There is no duel called "${id}".`);
  const seed = query.get("seed") || randomSeed();
  keepInAddress("seed", seed);
  const skill = Object.values(RIVALS).find((each) => String(each) === query.get("skill")) ?? RIVALS.Fair;
  const match = new Match(bout, seed, skill);
  const { level } = match.duel.game;
  const isShared = bout.boards === "shared";
  const [own, rival = own] = match.boards.controllers.map((each) => new Side(match.duel.game, each)) as [Side, Side?];
  const scoreboards = ["You", "Bot"].map((name) => createScoreboard(name, level, !isShared));
  const [sound, status] = [createSound(), h("p", "status")];
  const curtain = createCurtain(match, id, () => setPaused(false));
  const giveBotTime = createBot(match, rival.controller);

  let { scores, turn } = match.state;
  let pauseCard: "ready" | "paused" | undefined = match.isRealTime ? "ready" : undefined;
  own.controller.paused = rival.controller.paused = match.isRealTime;

  function show(frame: ControllerFrame, ms: number): void {
    // The frame knows nothing of a move that the bot makes now.
    const drawn = match.state;
    if (drawn.status === "playing") {
      giveBotTime(ms);
      own.controller.paused = pauseCard !== undefined || match.isBotDue;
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
    curtain.show(standing === "playing" ? pauseCard : isBusy ? undefined : "result");
  }

  function setPaused(paused: boolean): void {
    if (!match.isRealTime || match.state.status === "over") return;
    own.controller.paused = rival.controller.paused = paused;
    pauseCard = paused ? (pauseCard ?? "paused") : undefined;
    if (!paused) own.view.canvas.focus({ preventScroll: true });
  }

  function play(move: Move): void {
    if (!own.controller.paused || move.type === "resign") own.controller.play(move);
  }

  const resign = button("flag", "Resign", () => play({ type: "resign" }));
  const pause = button("pause", "Pause", () => setPaused(!pauseCard), "round");
  const scheme = schemeOf(match.duel.game, play, own.controller);
  const closing = new AbortController();
  listenToShortcuts(own, new Map([["p", pause]]), closing.signal);
  pauseOnLeaving(() => setPaused(true), closing.signal);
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
    h("div", "arena", status, own.view.element, !isShared && rival.view.element, curtain.element),
    scheme.pad && h("div", "pad", ...scheme.pad),
    h(
      "section",
      { className: "panel about", ariaLabel: "This duel" },
      h("p", "quiet", `${RULES[bout.boards]}${marginRule(bout)} ${scheme.help[0]}`),
      h("p", "quiet keys", `${scheme.help[1]}${match.isRealTime ? " P pauses." : ""}`),
      h("div", "row", rivalPicker(match), resign),
    ),
  );
  return {
    title: bout.title,
    content: [bar(bout.title, routes.home, match.isRealTime && pause, sound.element), content],
    close() {
      closing.abort();
      detach();
      detachRival?.();
      own.view.close();
      rival.view.close();
    },
  };
}
