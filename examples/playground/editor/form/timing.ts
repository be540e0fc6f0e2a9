// The controls for `pace` and `rise`, each of which takes one of several forms, and for a clock's speeds.
import { filled } from "../model/draft.js";
import { isRecord, valueAt } from "../model/schema.js";
import { withField } from "../model/sheet.js";
import { frame } from "./control.js";
import { checkbox, numberInput, select } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, inner, type Place } from "./place.js";

type Words = readonly [title: string, description: string];

const PHASES: Record<string, Words> = {
  move: ["Ticks to move", "The ticks that the player's own move takes."],
  clear: ["Ticks to clear", "The ticks for which a clearing is shown. A long one leaves time to build a chain."],
  blast: ["Ticks to blast", "The ticks that each round of blasts adds."],
  hover: ["Ticks to hover", "The ticks for which pieces hang over a gap before they fall."],
  fall: ["Ticks to fall", "The ticks that a fall of one cell takes."],
};

const RISES = { every: { every: 4 }, ticks: { ticks: 360, stop: 120 } };

const worded = (place: Place, [title, description]: Words): Place => ({
  ...place,
  schema: { ...place.schema, title, description },
});

/** On or off, and then any of its times. With none of them it is `true`. */
export function paceInput(place: Place): Part {
  const isOn = converted(place, { show: Boolean, keep: (on) => on });
  const times = converted(place, {
    show: (kept) => (isRecord(kept) ? kept : {}),
    keep: (shown) => (Object.keys(shown).length > 0 ? shown : true),
  });
  const inputs = (): Part[] =>
    Object.keys(place.schema.properties ?? {}).map((key) => {
      const [time, words] = [inner(times, key), PHASES[key]];
      return numberInput(words ? worded(time, words) : time, "usual");
    });
  const title = "Moves while tiles fall (pace)";
  const toggle = (): Part => checkbox({ ...isOn, schema: { ...place.schema, title } });
  return keyed("record", { key: isOn.get, build: () => [toggle(), ...(isOn.get() ? inputs() : [])] });
}

/** Rows come by moves or by time, never both. Those by time need `pace`, so choosing them turns it on. */
export function riseInput(place: Place): Part {
  const formOf = (): string =>
    valueAt(place.get(), ["ticks"]) !== undefined ? "ticks" : isRecord(place.get()) ? "every" : "off";
  function set(form: unknown): void {
    place.desk.change((sheet) => {
      const paced = form === "ticks" && !filled(sheet.level).pace ? withField(sheet, "pace", true) : sheet;
      return withField(paced, "rise", valueAt(RISES, [String(form)]) ?? null);
    });
  }
  const forms = { ...place, schema: { title: "New rows come" }, required: true, get: formOf, set };
  const needed = (key: string, words: Words): Part =>
    numberInput({ ...worded(inner(place, key), words), required: true });
  function inputs(): Part[] {
    if (formOf() === "off") return [];
    if (formOf() === "every")
      return [
        needed("every", [
          "Moves between",
          "The moves between two rows. Bubbles come two rows at a time, from the top.",
        ]),
      ];
    const stop: Words = ["Ticks of stop", "The ticks for which a chain, or a clearing of four, stops the stack."];
    return [
      needed("ticks", ["Ticks a row", "The ticks between two rows."]),
      numberInput(worded(inner(place, "stop"), stop)),
    ];
  }
  const choice = select(forms, () => Object.entries({ off: "never", every: "after some moves", ticks: "with time" }));
  return group(frame(place, "record"), choice, keyed("record", { key: formOf, build: inputs }));
}

/** A speed that comes later than the last, and is faster. */
export function nextSpeed({ desk }: Place): object {
  const { clock } = filled(desk.draft);
  const { after, fallTicks } = clock?.speeds?.at(-1) ?? { after: 0, fallTicks: clock?.fallTicks ?? 1 };
  return { after: after + 40, fallTicks: Math.ceil((2 * fallTicks) / 3) };
}
