export type Child = Node | string | false | undefined;

type Props<Element> = Partial<Omit<Element, "style" | "children">>;

/** Makes an element. Strings become text nodes, so a level's name can never become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), typeof props === "string" ? { className: props } : props);
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** For what is shown on every frame, so that the page need not be laid out anew for each. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const field = (name: string, control: HTMLElement): HTMLElement =>
  h("label", "field", h("span", {}, name), control);

export const panel = (title: string, ...children: Child[]): HTMLElement =>
  h("section", { className: "panel", ariaLabel: title }, h("h2", {}, title), ...children);

export const formatNumber = (value: number): string => value.toLocaleString("en-US");

export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = (): boolean => stillness.matches;
