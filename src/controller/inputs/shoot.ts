import type { Move } from "../../api/moves.js";
import type { Point } from "../../board/plane.js";
import { keyOfChar } from "../../board/rows.js";
import { clamp } from "../../core/numbers.js";
import { aimOf } from "../../parts/bubbles/aims.js";
import { launcherOf, MAX_AIM, MAX_SLOPE } from "../../parts/bubbles/flight.js";
import type { Gesture, RepeatRate } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { scriptedMove } from "../script.js";
import { handSprite } from "../tray.js";
import { cacheForeseen, landingIn } from "./foresee.js";

type Shot = Move<"shoot">;

/** The tray's height in tiles. Below the launcher there is room to let go without shooting. */
const TRAY_HEIGHT = 1.5;
const NEXT = { beside: 1.25, scale: 0.65 };

const TURNING: RepeatRate = { delay: 200, interval: 35 };
/** The most that an arrow turns the aim, in radians. */
const STEP = Math.PI / 60;

/** The legal shot that is nearest to a direction, among the aims that a link writes in three bytes. */
function shotAlong({ x, y }: Point): Shot {
  const up = Math.max(-y, Math.abs(x) / MAX_SLOPE);
  // Rounding up could make the flattest aim too flat. Adding 0 turns −0 into 0.
  return { type: "shoot", ...aimOf(Math.trunc((MAX_AIM * x) / (Math.abs(x) + up)) + 0) };
}

const STRAIGHT = /* @__PURE__ */ shotAlong({ x: 0, y: -1 });

/** Clockwise from straight up. */
const angleOf = ({ dx, dy }: Shot): number => Math.atan2(dx, -dy);

/** The pointer aims from the launcher, and shoots when it lets go above it. The arrows turn the aim. */
export function shootGesture(playfield: Playfield): Gesture {
  const launcher = launcherOf(playfield.state.board);
  /** The player's own aim. It outlasts a shot, as a launcher stays where it was turned. */
  let aim: Shot | undefined;
  let source: "keys" | "pointer" | undefined = playfield.keysOnly ? "keys" : undefined;

  const outlook = cacheForeseen(playfield, (state) => ({ state, landingOf: landingIn(playfield, state) }));

  function scriptedShot(): Shot | undefined {
    const move = scriptedMove({ game: playfield.game, state: outlook().state });
    return move?.type === "shoot" ? move : undefined;
  }

  const aimed = (): Shot => aim ?? scriptedShot() ?? STRAIGHT;
  const intended = (): Shot | undefined => (source ? aimed() : scriptedShot());

  /**
   * The aim after one turn by an arrow. It stops at each of `legalMoves`, so the keys miss no cell, however narrow the
   * way.
   */
  function turned(by: number, isToNextCell: boolean): Shot {
    const from = aimed();
    const angle = angleOf(from) + by * STEP;
    const listed = playfield.game.legalMoves(outlook().state).filter((move) => move.type === "shoot");
    const stops = listed.concat(isToNextCell ? [] : shotAlong({ x: Math.sin(angle), y: -Math.cos(angle) }));
    const ahead = (shot: Shot): number => by * (angleOf(shot) - angleOf(from));
    return stops.filter((shot) => ahead(shot) > 0).sort((a, b) => ahead(a) - ahead(b))[0] ?? from;
  }

  function shoot(): void {
    const isScripted = scriptedShot() !== undefined;
    // Without an aim of the player's own, the guide shows the script's next shot.
    if (playfield.play(aimed()) && isScripted) aim = undefined;
  }

  function hover(point: Point | undefined): void {
    if (point && point.y < launcher.y)
      [aim, source] = [shotAlong({ x: point.x - launcher.x, y: point.y - launcher.y }), "pointer"];
    else if (source === "pointer") source = undefined;
  }

  return {
    help: { "← →": "aim", "↑": "straight up", space: "shoot" },
    span: { width: 0, height: 0 },
    repeats: { left: TURNING, right: TURNING },
    tray: TRAY_HEIGHT,
    hover,
    grab(point) {
      source = undefined;
      hover(point);
      return true;
    },
    release: () => source === "pointer" && shoot(),
    key({ control, way, secondary }) {
      if (!way && control !== "confirm") return false;
      source = "keys";
      if (!way) shoot();
      else if (way.col !== 0) aim = turned(way.col, secondary);
      else if (way.row < 0) aim = STRAIGHT;
      return true;
    },
    prepare(move) {
      if (move.type === "shoot") aim = move;
    },
    intended,
    landing() {
      const shot = intended();
      return shot ? outlook().landingOf(shot) : [];
    },
    hand: (dealt) =>
      dealt.flatMap((bubble, slot) => {
        const x = clamp(launcher.x + slot * NEXT.beside, 0, playfield.state.board.width) - 0.5;
        const pose = { x, y: launcher.y - 0.5, scale: slot === 0 ? 1 : NEXT.scale };
        return bubble ? handSprite(slot, 0, keyOfChar(bubble), pose) : [];
      }),
  };
}
