// The list of a level's scenes, each with the goals that end it.
import type { Goal, Scene } from "tilefall";
import { filled, sizeOf } from "../model/draft.js";
import { addScene } from "../model/scenes.js";
import { goalInWords } from "../words.js";
import { control, frame, list } from "./control.js";
import { checkbox } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, inner, itemsOf, type Place } from "./place.js";

/** A box for each goal of the level, and for any index that leads to none, so that it can be taken off. */
function goalTicks(place: Place): Part {
  const chosen = (): readonly number[] => itemsOf(place) as number[];
  const goals = (): readonly Goal[] => filled(place.desk.draft).goals;
  const titles = (): [number, string][] =>
    [...new Set([...goals().keys(), ...chosen()])].map((index) => {
      const goal = goals()[index];
      return [index, `Goal ${index + 1}: ${goal ? goalInWords(goal) : "not in the level"}`];
    });

  function tick([index, title]: [number, string]): Part {
    function keep(isOn: boolean): unknown {
      const next = [...chosen().filter((other) => other !== index), ...(isOn ? [index] : [])];
      return next.length > 0 ? next.sort((a, b) => a - b) : undefined;
    }
    const isTicked = converted(place, { show: () => chosen().includes(index), keep });
    return checkbox({ ...isTicked, path: [...place.path.slice(0, -1), `goal ${index + 1}`], schema: { title } });
  }

  return group(frame(place, "list"), keyed("stack", { key: titles, build: () => titles().map(tick) }));
}

function scene(place: Place): Part {
  const at = inner(place, "at");
  const numbers = [inner(at, "col"), inner(at, "row"), inner(place, "width"), inner(place, "height")];
  const inputs = numbers.map((number) => control({ ...number, strict: true }));
  return group(frame(place, "record"), ...inputs, goalTicks(inner(place, "goals")));
}

export function scenesInput(place: Place): Part {
  /** The first is the whole board. Each other is like the last, and as far below it as there is room. */
  function add(): void {
    place.desk.paint((draft) => {
      const board = sizeOf(draft);
      const last = draft.scenes?.at(-1);
      const { at, width, height }: Scene = last ?? { at: { col: 0, row: 0 }, ...board };
      const row = Math.max(0, Math.min(at.row + height, board.height - height));
      return addScene(draft, { at: { col: at.col, row }, width, height });
    });
  }
  return list(place, { item: scene, ordered: true, add });
}
