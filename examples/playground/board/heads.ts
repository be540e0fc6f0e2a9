// What travels in a blast. The pen's unit here is one cell.
import type { ActiveBlast, BlastHead } from "tilefall/timeline";
import { KIND_NOTES } from "../art/kind-notes.js";
import { likeOf, lookIn } from "../art/level-looks.js";
import { lightOf } from "../art/palette.js";
import { circle, fill, isolated, sparkle, stroke, type Look, type Pen } from "../art/pen.js";
import { ROCKET_HEAD } from "../art/specials.js";
import { spriteOf } from "../art/sprites.js";
import type { Field } from "./field.js";
import { centerOf } from "./geometry.js";

/** How far a tail reaches behind its head at most. */
const TAIL = 3;

/** Centered on the pen's origin. */
function drawPicture(pen: Pen, look: Look, side: number, pixels: number): void {
  pen.drawImage(spriteOf({ ...look, size: undefined }, "gem", 2 * pixels), -side / 2, -side / 2, side, side);
}

/** To the left of the pen's origin. */
function drawTail(pen: Pen, length: number, width: number, color: string): void {
  const fade = pen.createLinearGradient(0, 0, -length, 0);
  fade.addColorStop(0, "#fff");
  fade.addColorStop(0.3, color);
  fade.addColorStop(1, "#ffffff00");
  fill(pen, `M0 ${-width / 2}L${-length} 0L0 ${width / 2}a${width / 2} ${width / 2} 0 0 0 0 ${-width}z`, fade);
}

function drawHead(pen: Pen, head: BlastHead, { tile, partner, at }: ActiveBlast, field: Field, pixels: number): void {
  const { type, x, y, angle, progress } = head;
  const travelOf = (look?: Look): string | undefined => look && KIND_NOTES.get(likeOf(field, look.kind))?.travels;
  const [fromX, fromY] = centerOf(field, at);
  const gone = Math.hypot(x + 0.5 - fromX, y + 0.5 - fromY);
  const light = lightOf(tile.color);
  const lift = 1 + 0.5 * Math.sin(Math.PI * progress);
  pen.translate(x + 0.5, y + 0.5);
  pen.rotate(angle);
  if (type === "line") {
    pen.globalAlpha = Math.min(1, 8 * (1 - progress));
    drawTail(pen, Math.min(TAIL, gone), 0.55, light);
    if ([tile, partner].some((look) => travelOf(look) === "as a rocket")) drawPicture(pen, ROCKET_HEAD, 1.15, pixels);
    else sparkle(pen, 0, 0, 0.6);
  } else if (travelOf(tile) === "spinning") {
    drawTail(pen, Math.min(TAIL, gone), 0.2, light);
    fill(pen, circle(0, 0, 0.5 * lift), "#ffffff50");
    pen.rotate(progress * 4 * Math.PI);
    drawPicture(pen, lookIn(field, tile), lift, pixels);
  } else if (travelOf(tile) === "swimming") {
    drawTail(pen, Math.min(TAIL, gone), 0.2, light);
    // Its picture faces left, and its back stays up.
    pen.scale(-1, Math.cos(angle) < 0 ? -1 : 1);
    drawPicture(pen, lookIn(field, tile), lift, pixels);
  } else {
    stroke(pen, `M0 0H${-gone}`, light, 0.11);
    stroke(pen, `M0 0H${-gone}`, "#fff", 0.04);
    sparkle(pen, 0, 0, 0.4);
  }
}

/** `pixels` is the side of one cell. */
export function drawHeads(pen: Pen, blast: ActiveBlast, field: Field, pixels: number): void {
  for (const head of blast.heads) isolated(pen, () => drawHead(pen, head, blast, field, pixels));
}
