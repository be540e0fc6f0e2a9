import type { FullLevel } from "../api/level.js";
import type { State, Turn } from "../api/state.js";
import { isInScene } from "../parts/scenes/areas.js";
import { expectSame, expectThat } from "./expect.js";

/** A front-end that follows only the events must show the state's scene, and miss nothing outside it. */
export function checkScenes({ scenes = [] }: FullLevel, before: State, { state, events }: Turn): void {
  if (before.scene === undefined) return;
  let scene = before.scene;
  for (const [index, event] of events.entries()) {
    if (event.type === "scene") scene = event.index;
    const cells = event.type === "moved" ? [event.from, event.to] : "layer" in event ? [event.at] : [];
    const area = scenes[scene];
    expectThat(
      area && cells.every((cell) => isInScene(area, cell)),
      `only the present scene may play, but events[${index}] (${event.type}) is outside it`,
    );
  }
  expectSame(state.scene, scene, "scene", "the events must tell the scene");
}
