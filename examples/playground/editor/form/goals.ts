import type { Goal } from "tilefall";
import { filled } from "../model/draft.js";
import { specimenOf } from "../model/kinds.js";
import { withGoalOrder } from "../model/sheet.js";
import { control, frame, list } from "./control.js";
import { checkbox, numberInput, textInput } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, inner, type Place } from "./place.js";
import { kindInput } from "./tiles.js";

const FIRST_GOALS = { tiles: { color: 0, count: 20 }, loops: { loops: true, count: 3 } };

/** A kind with no color takes the color off its goal. */
function tileInputs(place: Place): Part[] {
  const [kind, color] = [inner(place, "kind"), inner(place, "color")];
  function set(chosen: unknown): void {
    const isColored = typeof chosen !== "string" || specimenOf(place.desk.draft, chosen).tile.color !== null;
    place.set({ ...(place.get() as Goal), kind: chosen, color: isColored ? color.get() : undefined });
  }
  return [kindInput({ ...kind, set }), control(color), numberInput(inner(place, "count"), "all")];
}

function goal(place: Place): Part {
  const [name, loops] = [inner(place, "name"), inner(place, "loops")];
  const isOfLoops = (): boolean => loops.get() !== undefined;
  const offersLoops = (): boolean => isOfLoops() || filled(place.desk.draft).input === "link";
  const toggle = converted(place, { show: isOfLoops, keep: (isOn) => FIRST_GOALS[isOn ? "loops" : "tiles"] });
  const inputs = keyed("record", {
    key: () => [isOfLoops(), offersLoops(), name.get() === undefined],
    build: () => [
      ...(isOfLoops() ? [numberInput({ ...inner(place, "count"), required: true })] : tileInputs(place)),
      // Only a mechanic brings goals with names, and the editor loads none.
      name.get() !== undefined && textInput(name),
      offersLoops() && checkbox({ ...toggle, path: loops.path, schema: { title: "Count closed loops" } }),
    ],
  });
  return group(frame(place, "record"), inputs);
}

export const goalsInput = (place: Place): Part =>
  list(place, {
    item: goal,
    ordered: true,
    add: () => place.set([...filled(place.desk.draft).goals, FIRST_GOALS.tiles]),
    arrange: (order) => place.desk.change((sheet) => withGoalOrder(sheet, order)),
  });
