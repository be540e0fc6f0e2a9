import { MAX_SIDE } from "../../board/board.js";
import { cellSchema } from "../../board/schemas.js";
import { conflict, type Problem } from "../../core/problems.js";
import { list } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { longFalls } from "../terrain/long-falls.js";

function install(rules: Assembly, problems: Problem[]): void {
  const { layout, level } = rules;
  if (!level.inlets) return;
  const cells = new Set(level.inlets.map((at) => layout.find(at)));
  level.inlets.forEach((at, index) => {
    if (layout.isOpen(layout.find(at))) return;
    problems.push(
      conflict(["inlets", index], `inlets[${index}] is a hole or off the board. Name a cell of the board`, at),
    );
  });
  rules.flow = { ...rules.flow, inlets: rules.flow.inlets.map((_, cell) => cells.has(cell)) };
  rules.hasOwnInlets = true;
}

/** The field `inlets`: the only cells, beside spawners, at which refills enter. */
export const inlets: Part = {
  name: "inlets",
  isPart: true,
  needs: [longFalls],
  // After the parts that work out where refills would enter otherwise.
  order: 2,
  fields: () => ({ inlets: list(cellSchema(), MAX_SIDE * MAX_SIDE) }),
  install,
};
