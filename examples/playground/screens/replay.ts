import { encodeReplay, record } from "tilefall/replay";

import { fieldOf } from "../board/field.js";
import { BoardView } from "../board/view.js";
import { createEventLog } from "../play/event-log.js";
import { createHud } from "../play/hud.js";
import { createReel, type Take } from "../play/reel.js";
import type { Setup } from "../play/setup.js";
import { createShare } from "../play/share.js";
import { sweepMarks } from "../play/sweep.js";
import { routes, wayBack, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { h, panel, prefersStillness } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";

/** Just past a take's end is in the next one. */
const NUDGE = 1e-9;

export function replayScreen(setup: Setup): Screen {
  const { game, seed, start, moves } = setup;
  const [takeAt, view, hud, log] = [createReel(setup), new BoardView(), createHud(game.level), createEventLog()];
  const slider = h("input", { type: "range", max: String(moves.length), step: "any", ariaLabel: "Position" });
  const caption = h("p", "quiet");
  let [position, playing] = [0, !prefersStillness()];
  let logged: Take | undefined;

  function draw(): void {
    const take = takeAt(position);
    const { before, after, from, to } = take;
    const share = (position - from) / (to - from);
    const frame = take.frameAt(share * take.ms);
    view.draw(frame, sweepMarks(game, share < 1 ? before : after, (share % 1) * take.ticks));
    hud.show(frame.tally, frame.events);
    if (take !== logged) log.show((logged = take).events);
    slider.value = String(position);
    slider.ariaValueText = caption.textContent = `Step ${Math.ceil(position)} of ${moves.length}`;
  }

  const loop = frameLoop((ms) => {
    if (playing && position < moves.length) {
      const take = takeAt(position + NUDGE);
      position = Math.min(take.to, position + NUDGE + (ms * (take.to - take.from)) / take.ms);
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
  const back = button("left", "Step back", () => goTo(Math.ceil(position) - 1), "round");
  const forth = button("right", "Step forward", () => goTo(Math.floor(position) + 1), "round");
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
  view.setField(fieldOf(game.level, takeAt(0).before.board));
  setPlaying(playing);

  const title = `${setup.title} · Replay`;
  return {
    title,
    content: [
      bar(title, wayBack()),
      h("div", "table", h("div", "side", hud.element, about), arena, h("div", "side", log.element)),
    ],
    close() {
      loop.stop();
      view.close();
    },
  };
}
