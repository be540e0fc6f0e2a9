// Takes up what a move has asked for.
import type { Cause } from "../../core/events.js";
import type { Work } from "../contracts/work.js";
import type { LiveBoard } from "../live/live-board.js";
import { settle } from "./settle.js";

function fallWithinMove(live: LiveBoard, cause: Cause): void {
  const { grid, turn } = live;
  const ids = turn.landed.map((cell) => grid.ids[cell]!).filter((id) => id !== 0);
  grid.touchAll();
  settle(live, false, cause);
  turn.landed = ids.map((id) => grid.ids.indexOf(id));
}

export function takeUp(live: LiveBoard, { landed, matches, falls }: Work): void {
  if (landed) live.turn.landed = landed;
  if (matches) live.wave.matches = matches;
  if (falls) fallWithinMove(live, falls);
}
