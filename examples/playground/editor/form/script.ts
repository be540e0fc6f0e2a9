// A level's script in words. Its moves are made on the screen that records them.
import type { Move } from "tilefall";
import { moveInWords } from "../../play/move-words.js";
import { routes } from "../../routes.js";
import { h, write } from "../../ui/dom.js";
import { remark } from "../../ui/notices.js";
import { canRecord, seedAdvice, withDeal } from "../model/script.js";
import { frame, smallButton } from "./control.js";
import { group, keyed, type Part } from "./parts.js";
import { itemsOf, type Place } from "./place.js";

function textOf(move: Move): string {
  try {
    return moveInWords(move);
  } catch {
    // A move that is being typed may lack its cells.
    return JSON.stringify(move);
  }
}

/** Each move can take the focus, so that a problem leads to it and its cells light up. */
export function scriptList(script: readonly Move[]): HTMLElement {
  function item(move: Move, index: number): HTMLElement {
    const element = h("li", { tabIndex: -1 }, textOf(move));
    element.dataset.path = JSON.stringify(["script", index]);
    return element;
  }
  return h("ol", { className: "script", ariaLabel: "Moves of the script" }, ...script.map(item));
}

export function scriptInput(place: Place): Part {
  const { desk } = place;
  const script = (): readonly Move[] => itemsOf(place) as Move[];
  function record(): void {
    if (canRecord(desk.draft)) location.hash = routes.recorder;
    else remark("A script is recorded on a level with no errors.");
  }
  const takeBack = smallButton("undo", "Remove last", () => place.set(script().slice(0, -1)), "");
  const clear = smallButton("close", "Clear", () => place.set(undefined), "");
  const writeDeal = smallButton("edit", "Write the dealt board", () => desk.paint(withDeal), "add");
  const advice = h("p", { className: "quiet", role: "status" });

  const { element, update } = group(
    frame(place, "list"),
    keyed("stack", { key: script, build: () => [script().length > 0 && scriptList(script())] }),
    h("div", "buttons", smallButton("film", "Record", record, ""), takeBack, clear),
    advice,
    writeDeal,
  );
  return {
    element,
    update() {
      update();
      const { text, dealt } = seedAdvice(desk.draft);
      write(advice, text);
      writeDeal.hidden = !dealt;
      takeBack.disabled = clear.disabled = script().length === 0;
    },
  };
}
