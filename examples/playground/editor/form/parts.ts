import { h, setChildren } from "../../ui/dom.js";

/** A part of the editor that follows the draft. */
export interface Part {
  readonly element: HTMLElement;
  readonly update: () => void;
}

type Content = Part | HTMLElement | false | undefined;

/** Puts parts in an element, or in a new one of a class. */
export function group(box: HTMLElement | string, ...content: Content[]): Part {
  const element = typeof box === "string" ? h("div", box) : box;
  const parts = content.flatMap((part) => (part instanceof HTMLElement ? { element: part, update() {} } : part || []));
  element.append(...parts.map((part) => part.element));
  return { element, update: () => parts.forEach(({ update }) => update()) };
}

/** Parts that are built anew only when `key` changes, so that typing goes on undisturbed. */
export function keyed(className: string, { key, build }: { key: () => unknown; build: () => Content[] }): Part {
  const element = h("div", className);
  let [shown, content] = ["", group(element)];

  function rebuild(): void {
    const focused = element.contains(document.activeElement) && document.activeElement?.ariaLabel;
    // Taking away a control that has the focus can fire its events, which update again.
    content = group(element);
    setChildren(element);
    content = group(element, ...build());
    content.update();
    if (!focused) return;
    const controls = [...element.querySelectorAll<HTMLElement>("input, select, textarea, button:enabled")];
    (controls.find(({ ariaLabel }) => ariaLabel === focused) ?? controls.at(-1))?.focus({ preventScroll: true });
  }

  function update(): void {
    const before = shown;
    shown = JSON.stringify([key()]);
    if (shown === before) content.update();
    else rebuild();
  }

  return { element, update };
}
