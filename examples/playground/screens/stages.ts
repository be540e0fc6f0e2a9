import type { Progress } from "tilefall";
import { findEntry, type Entry } from "../catalog.js";
import { continueMark } from "../home/shelves.js";
import { hasGameUnderWay } from "../keeper.js";
import { progressOf } from "../progress.js";
import { routes, type Screen } from "../routes.js";
import { bar } from "../ui/bar.js";
import { icon } from "../ui/buttons.js";
import { formatNumber, h } from "../ui/dom.js";
import { pager } from "../ui/pager.js";

const PER_PAGE = 9;
const PAGES = 3;

function stageTile(entry: Entry, stage: number, { unlocked, best }: Progress): HTMLElement {
  const number = h("strong", {}, String(stage));
  if (stage > unlocked) {
    const ariaLabel = `Stage ${stage}, locked`;
    return h("div", { className: "stage locked", role: "img", ariaLabel }, number, icon("lock"));
  }
  const score = formatNumber(best[stage - 1] ?? 0);
  const [className, ariaLabel, caption] =
    stage === unlocked
      ? ["stage next", `Stage ${stage}`, icon("play")]
      : ["stage", `Stage ${stage}, best ${score}`, h("span", "best", icon("star"), score)];
  const href = routes.stage(entry, stage);
  if (hasGameUnderWay(href))
    return h("a", { className, ariaLabel: `${ariaLabel}, continue`, href }, number, continueMark());
  return h("a", { className, ariaLabel, href }, number, caption);
}

export function stagesScreen(id: string): Screen {
  const entry = findEntry(id);
  if (!entry.staged) throw new Error(`${entry.title} has no stages.`);
  const progress = progressOf(entry).load();
  // Stages go on for ever, so the pages always reach one past the player's own.
  const current = Math.floor((progress.unlocked - 1) / PER_PAGE);
  const pages = Array.from({ length: Math.max(PAGES, current + 2) }, (_, page) => {
    const stages = Array.from({ length: PER_PAGE }, (_, index) => page * PER_PAGE + index + 1);
    return h("ol", {}, ...stages.map((stage) => h("li", {}, stageTile(entry, stage, progress))));
  });
  const summary = [
    h("p", {}, "Win a stage to unlock the next."),
    h("p", "best", `Total ${formatNumber(progress.total)}`),
  ];
  return {
    title: entry.title,
    content: [bar(entry.title, routes.home), h("div", "stage-select", ...summary, ...pager(pages, current))],
  };
}
