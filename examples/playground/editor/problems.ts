import { h, setChildren } from "../ui/dom.js";
import type { Finding } from "./explain.js";
import type { Path } from "./model/schema.js";

const MOST_LISTED = 20;

/** The control for a path, or for the nearest value around it that has one. */
export function controlAt(form: HTMLElement, path: Path): HTMLElement | null {
  const found = form.querySelector<HTMLElement>(`[data-path="${CSS.escape(JSON.stringify(path))}"]`);
  return found ?? (path.length > 0 ? controlAt(form, path.slice(0, -1)) : null);
}

/** Brings a control into sight, and gives it the focus. */
export function visit(place: HTMLElement | null): void {
  place?.closest("details")?.setAttribute("open", "");
  place?.scrollIntoView({ block: "center" });
  (place?.querySelector<HTMLElement>("input, select, textarea, canvas[tabindex]") ?? place)?.focus();
}

export const pathOf = (element: Element): Path =>
  JSON.parse(element.closest<HTMLElement>("[data-path]")?.dataset.path ?? "[]") as Path;

/** What was typed into a control and held back by it. */
export const heldBack = (form: HTMLElement): Finding[] =>
  [...form.querySelectorAll<HTMLInputElement>("input, textarea")]
    .filter(({ validity }) => validity.customError)
    .map((control) => {
      const text = `${control.ariaLabel ?? ""} ${control.validationMessage}.`;
      return { grade: "error", text, path: pathOf(control), cells: [] };
    });

/** Lists findings and marks their controls. Each one leads to where it can be mended. */
export function createProblems(form: HTMLElement): { element: HTMLElement; show: (findings: Finding[]) => void } {
  const list = h("ul", { className: "problems", ariaLabel: "Problems", ariaLive: "polite" });

  function placeOf({ path, cells }: Finding): HTMLElement | null {
    const isPainted = cells.length > 0 && (path.length === 1 || path[2] === "rows");
    return controlAt(form, isPainted ? ["board"] : path);
  }

  function item(finding: Finding): HTMLElement {
    const text = `${finding.grade === "error" ? "Error" : "Warning"}: ${finding.text}`;
    return h("li", finding.grade, h("button", { type: "button", onclick: () => visit(placeOf(finding)) }, text));
  }

  function show(findings: Finding[]): void {
    const listed = findings.slice(0, MOST_LISTED);
    for (const marked of form.querySelectorAll<HTMLElement>("[data-grade]")) delete marked.dataset.grade;
    for (const marked of form.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
    for (const finding of listed.toReversed()) {
      const place = placeOf(finding);
      place?.setAttribute("data-grade", finding.grade);
      if (finding.grade === "error" && place?.matches(".field"))
        place.querySelector("input, select, textarea")?.setAttribute("aria-invalid", "true");
    }
    const items = listed.map(item);
    if (findings.length > listed.length) items.push(h("li", "quiet", `And ${findings.length - listed.length} more.`));
    if (items.length === 0) items.push(h("li", "fine", "No problems."));
    // A screen reader speaks each time that the list is replaced.
    if (list.textContent !== items.map(({ textContent }) => textContent).join("")) setChildren(list, ...items);
  }

  return { element: list, show };
}
