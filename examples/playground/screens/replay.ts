import { encodeReplay, record } from "tilefall/replay";

import { clearingMarks } from "../board/clearing.js";
import { createLoopMarks } from "../board/loop.js";
import { stackMarks } from "../board/stack.js";
import { stillOf } from "../board/still.js";
import { BoardView } from "../board/view.js";
import { wayBack } from "../history-entry.js";
import { createEventLog } from "../play/event-log.js";
import { createHud } from "../play/hud.js";
import { createPacedReel } from "../play/paced-reel.js";
import { createReel, type Shot, type Take } from "../play/reel.js";
import type { Setup } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { sweepMarks } from "../play/sweep.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, panel, prefersStillness } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";
import { onOneScreen } from "../ui/one-screen.js";

/** Just past a take's end is in the next one. */
const NUDGE = 1e-9;

export function replayScreen(setup: Setup): Screen {
  const { game, seed, start, moves } = setup;
  const takeAt = (game.level.pace ? createPacedReel : createReel)(setup);
  const [view, hud, log] = [new BoardView(), createHud(game.level), createEventLog()];
  const slider = h("input", { type: "range", max: String(moves.length), step: "any", ariaLabel: "Position" });
  const caption = h("p", "quiet");
  let [position, playing] = [0, !prefersStillness()];
  let logged: Take | undefined;
  const loopMarks = createLoopMarks(() => moves.slice(0, Math.ceil(position)));

  /** Brings the figures and the list of events up to the position. */
  function follow(take: Take, share: number): Shot {
    const shot = take.shotAt(share * take.ms);
    hud.show(shot.frame, shot.state);
    if (take === logged) return shot;
    const goesOn = take.ticks > 0 && take.before.isMoving === true && logged?.to === take.from;
    (goesOn ? log.add : log.show)((logged = take).events);
    return shot;
  }

  function draw(): void {
    const take = takeAt(position);
    const { before, after, from, to } = take;
    const share = (position - from) / (to - from);
    const { frame, state } = follow(take, share);
    // With reduced motion, points outlast their move, and would stay on a board that stands still.
    view.draw(share < 1 ? frame : { ...frame, bursts: [] }, {
      ...sweepMarks(game, share < 1 ? before : after, (share % 1) * take.ticks),
      ...loopMarks(frame),
      guide: share < 1 ? take.events.find((event) => event.type === "spawned")?.corners : undefined,
      ...stackMarks(frame, state),
      ...clearingMarks(game.level, frame, state),
    });
    slider.value = String(position);
    slider.ariaValueText = caption.textContent = `Step ${Math.ceil(position)} of ${moves.length}`;
  }

  const loop = frameLoop((ms) => {
    // What is left of a frame goes to the next take, or a game of many short ones would play slowly.
    for (let left = ms; playing && left > 0 && position < moves.length;) {
      const take = takeAt(position + NUDGE);
      const msPerStep = take.ms / (take.to - take.from);
      const reach = position + NUDGE + left / msPerStep;
      [position, left] = [Math.min(take.to, reach), (reach - take.to) * msPerStep];
      if (left > 0) follow(take, 1);
    }
    if (playing && position >= moves.length) setPlaying(false);
    draw();
    return playing;
  });

  function setPlaying(on: boolean): void {
    const focused = document.activeElement === play || document.activeElement === pause;
    if (on && position >= moves.length) position = 0;
    [playing, play.hidden, pause.hidden] = [on, on, !on];
    if (focused) (on ? pause : play).focus();
    loop.wake();
  }

  function goTo(to: number): void {
    position = Math.max(0, Math.min(to, moves.length));
    setPlaying(false);
    draw();
  }

  const play = button("play", "Play", () => setPlaying(true), "round primary");
  const pause = button("pause", "Pause", () => setPlaying(false), "round primary");
  const back = button("left", "Step back", () => goTo(Math.ceil(position) - 1), "round repeats");
  const forth = button("right", "Step forward", () => goTo(Math.floor(position) + 1), "round repeats");
  slider.oninput = () => goTo(slider.valueAsNumber);
  slider.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    (event.key === "ArrowLeft" || event.key === "ArrowDown" ? back : forth).click();
  };

  function takeOver(): void {
    location.hash = routes.game(encodeReplay(record(game, seed, moves.slice(0, Math.ceil(position)), start)));
  }

  const share = createShare(() => location.hash);
  const about = panel("Replay", caption, button("play", "Play from here", takeOver), share.copy, share.shown);
  const arena = h("div", "arena", view.element, h("div", "scrubber", play, pause, back, slider, forth));
  view.setField(stillOf(game, takeAt(0).before).field, game.level.scenes);
  setPlaying(playing);

  const title = `${setup.title} · Replay`;
  return {
    title,
    content: [
      bar(title, wayBack()),
      onOneScreen(h("div", "table", h("div", "side", hud.element, about), arena, h("div", "side", log.element))),
    ],
    close() {
      loop.stop();
      view.close();
    },
  };
}
