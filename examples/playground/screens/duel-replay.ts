import type { Controller, ControllerFrame } from "tilefall/controller";
import { createDuel, verifyDuel, type Duel, type DuelReplay } from "tilefall/duel";
import { gameOfReplay, titleOf } from "../catalog.js";
import { causeOf, type Names } from "../duel/outcome.js";
import { Playback } from "../duel/playback.js";
import { createScoreboard } from "../duel/scoreboard.js";
import { Side } from "../duel/side.js";
import { createShare } from "../play/share.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, prefersStillness } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";
import { announce } from "../ui/notices.js";
import { onOneScreen } from "../ui/one-screen.js";

const named = (name: string): Names => ({ label: name, who: name, whose: `${name}'s` });
const NAMES = [named("Player 1"), named("Player 2")] as const;

/** The duel of a replay, and its result in words. */
function openDuel(replay: DuelReplay): { duel: Duel; result: string } {
  const { seed, specials, luck, mechanics, status, winner } = replay;
  const duel = createDuel(gameOfReplay(replay), replay);
  const verdict = verifyDuel(duel, seed, replay, { specials, luck, mechanics });
  if (!verdict.ok) throw new Error(`The moves in this link do not give the duel that it claims (${verdict.reason}).`);
  if (status === "playing") return { duel, result: "The duel was not finished" };
  const title = winner === null ? "A draw" : `${NAMES[winner].who} won`;
  return { duel, result: `${title}. ${causeOf(duel, verdict.state, NAMES)}` };
}

export function duelReplayScreen(replay: DuelReplay): Screen {
  const { duel, result } = openDuel(replay);
  const { game } = duel;
  const scoreboards = NAMES.map(({ label }) => createScoreboard(label, game.level, duel.boards === "own"));
  const status = h("p", "status");
  let playback = new Playback(duel, replay);
  const sides = playback.controllers.map((controller) => new Side(game, controller));
  let [isPlaying, hasEnded] = [!prefersStillness(), false];

  const loop = frameLoop((passed) => {
    const ms = isPlaying ? passed : 0;
    if (isPlaying) playback.advance(ms);
    const frames = sides.map((side) => side.draw(side.controller.advance(ms), false));
    for (const player of [0, 1] as const) {
      const { scores, pending, turn } = playback.stateFor(player);
      const frame = (frames[player] ?? frames[0]) as ControllerFrame;
      const score = Math.min(scores[player], frame.tally.score);
      scoreboards[player]?.show({ score, pending: pending[player], isMoving: turn === player }, frame);
    }
    if (isPlaying && playback.isDone && frames.every(({ busy, bursts }) => !busy && bursts.length === 0)) {
      hasEnded = true;
      announce((status.textContent = result));
      setPlaying(false);
    }
    return isPlaying;
  });

  function rewind(): void {
    playback = new Playback(duel, replay);
    sides.forEach((side, seat) => (side.controller = playback.controllers[seat] as Controller));
    [hasEnded, status.textContent] = [false, ""];
  }

  function setPlaying(on: boolean): void {
    const focused = document.activeElement === play || document.activeElement === pause;
    if (on && hasEnded) rewind();
    [isPlaying, play.hidden, pause.hidden] = [on, on, !on];
    if (focused) (on ? pause : play).focus();
    loop.wake();
  }

  const play = button("play", "Play", () => setPlaying(true), "round primary");
  const pause = button("pause", "Pause", () => setPlaying(false), "round primary");
  const share = createShare(() => location.hash);
  setPlaying(isPlaying);

  const title = `${titleOf(game.level)} Duel · Replay`;
  const content = h(
    "div",
    `duel ${duel.boards}`,
    ...scoreboards.map(({ element }) => element),
    h("div", "arena", ...sides.map(({ view }) => view.element), status),
    h("section", { className: "panel about", ariaLabel: "Replay" }, share.copy, share.shown),
  );
  return {
    title,
    content: [bar(title, routes.home, play, pause), onOneScreen(content)],
    close() {
      loop.stop();
      for (const { view } of sides) view.close();
    },
  };
}
