// Finds a way to each cell that a shot can reach, from a fan of shots.
import { lastOf } from "../../core/built-ins.js";
import { MAX_AIM, MAX_SLOPE, targetOf, type Aim, type Field } from "./flight.js";

/** The aims of the fan are numbered by their `dx`, from −WIDEST to WIDEST. That spreads them almost evenly by angle. */
const WIDEST = Math.floor((MAX_AIM * MAX_SLOPE) / (MAX_SLOPE + 1));
export const aimOf = (dx: number): Aim => ({ dx, dy: Math.abs(dx) - MAX_AIM });

/** The fan has this many shots on each side. Between two that land apart, it adds more until they are this close. */
const SHOTS_A_SIDE = 64;
const CLOSEST = 10;

interface Shot {
  readonly dx: number;
  readonly cell: number | undefined;
}

/** For each cell, the middle of the widest range of aims that lead to it, which is the easiest for a player to follow. */
export function aimsIn(field: Field): Map<number | undefined, Aim> {
  const shoot = (dx: number): Shot => ({ dx, cell: targetOf(field, aimOf(dx)) });
  const shots = [shoot(-WIDEST)];
  function fanOutTo(shot: Shot): void {
    const last = lastOf(shots)!;
    if (last.cell !== shot.cell && shot.dx - last.dx > CLOSEST) {
      fanOutTo(shoot((last.dx + shot.dx) >> 1));
      fanOutTo(shot);
    } else shots.push(shot);
  }
  for (let n = 1 - SHOTS_A_SIDE; n <= SHOTS_A_SIDE; n++) fanOutTo(shoot(Math.floor((n * WIDEST) / SHOTS_A_SIDE)));

  const aims = new Map<number | undefined, Aim>();
  const widths = new Map<number | undefined, number>();
  let first = 0;
  shots.forEach(({ dx, cell }, place) => {
    if (shots[place + 1]?.cell === cell) return;
    const width = dx - shots[first]!.dx;
    const middle = dx - (width >> 1);
    if (width > (widths.get(cell) ?? -1)) {
      widths.set(cell, width);
      // A range may hide a narrow one of another cell, so its very middle has to be tried.
      aims.set(cell, aimOf(shoot(middle).cell === cell ? middle : dx));
    }
    first = place + 1;
  });
  return aims;
}
