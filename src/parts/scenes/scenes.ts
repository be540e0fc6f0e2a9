// The cells outside the present scene stay masked for as long as a game is loaded, so no rule has to know of scenes.
import { MAX_SIDE } from "../../board/board.js";
import { mask, unmask } from "../../board/mask.js";
import { cellSchema } from "../../board/schemas.js";
import { emitInLastStep } from "../../core/events.js";
import { withoutDefaults } from "../../core/json.js";
import { fields, list, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { addMask } from "../../kernel/live/masks.js";
import type { Saved } from "../../kernel/live/saved.js";
import { lossesLeft } from "../boosters/endings.js";
import { hookPhases } from "../hooks/hook-phases.js";
import { areaOf, type SceneArea } from "./areas.js";
import { sceneProblems } from "./check.js";
import { dealLaterScenes } from "./deal.js";
import { enterScene, hasNextScene, isSceneDone } from "./progress.js";

function beginNextScene(live: Live): boolean {
  const { grid, saved, turn } = live;
  // With `pace`, the hooks of later moves come first.
  if (!isSceneDone(live) || turn.isRunaway || saved.cascades?.length) return false;
  // A game that is about to be lost stays where a booster can rescue it.
  if (turn.losses.length + lossesLeft(live).length > 0) return false;
  const index = saved.scene! + 1;
  enterScene(live, index);
  emitInLastStep(grid.log, "scene", { index });
  grid.touchAll();
  return true;
}

function playByArea(rules: Assembly, areas: readonly SceneArea[]): void {
  // Until the deal is over a game has no scene. The mask `hidden` then shows the first, and other rules see the whole
  // board.
  const areaNow = ({ scene = 0 }: Saved): SceneArea => areas[scene]!;
  addMask(rules, "hidden", ({ saved }) => areaNow(saved).outside);
  rules.masks.lift = (live, rule) => {
    unmask(live.grid, areaNow(live.saved).outside);
    const result = rule(live);
    if (live.saved.scene !== undefined) mask(live.grid, areaNow(live.saved).outside);
    live.shortlist.count = 0;
    return result;
  };
  rules.hasOwnInlets = true;
  rules.hooks.beforeFall.push(({ saved }, flow) => ({ ...flow, inlets: areaNow(saved).inlets }));
}

function install(rules: Assembly): void {
  const { hooks, playHookPhase } = rules;
  const areas = (rules.level.scenes ?? []).map((scene) => areaOf(rules, scene));
  hooks.fitsState.push(({ scene }) =>
    scene === undefined ? areas.length === 0 : areas.some((_, index) => index === scene),
  );
  if (areas.length === 0) return;
  rules.keepers.push({ required: { scene: whole(0, areas.length - 1) } });
  playByArea(rules, areas);
  hooks.beforeDeal.push(dealLaterScenes);
  hooks.afterDeal.unshift((live) => enterScene(live, 0));
  hooks.interludes.push(beginNextScene);
  hooks.hasMoreBoard.push(hasNextScene);
  // A mechanic may meet the first scene's goals before any move.
  rules.playHookPhase = (live, phase) => {
    const next = playHookPhase(live, phase);
    return phase === "start" && next === "endings" && isSceneDone(live) ? "interlude" : next;
  };
}

/** The field `scenes`: the parts of the board that are played one after another. */
export const scenes: Part = {
  name: "scenes",
  isPart: true,
  needs: [hookPhases],
  // After the parts that make the flow and the inlets, and after the picks, which come before any deal.
  order: 60,
  fields() {
    const side = whole(1, MAX_SIDE);
    return { scenes: list(fields({ at: cellSchema(), width: side, height: side }, { goals: list(whole(0)) })) };
  },
  respell: (level) => ({ scenes: level.scenes?.map((scene) => withoutDefaults(scene, { goals: [] })) }),
  install,
  check: sceneProblems,
};
