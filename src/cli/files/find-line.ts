import { findNodeAtLocation, parseTree } from "jsonc-parser";
import type { FieldPath } from "../../core/problems.js";

// A syntax tree takes many times the memory of its text.
const MAX_LENGTH = 1_000_000;

/**
 * Returns a function that finds the line of a problem: by its path, or if it has none, by the place that it begins with,
 * such as `layers[0].rows[3]`.
 */
export function lineFinder(text: string): (problem: string, path?: FieldPath) => number | undefined {
  const root = text.length <= MAX_LENGTH ? parseTree(text, [], { allowTrailingComma: true }) : undefined;
  const lineEnds = root ? Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index) : [];

  return (problem, path) => {
    let node = root;
    for (const step of path?.length ? path : pathOf(problem)) {
      const child = node && findNodeAtLocation(node, [step]);
      // A field that is missing has no line, and the nearest thing around it does.
      if (!child) break;
      node = child;
    }
    if (!node || node === root) return undefined;
    const { offset } = node.parent?.type === "property" ? node.parent : node;
    const line = lineEnds.findIndex((end) => end >= offset);
    return (line < 0 ? lineEnds.length : line) + 1;
  };
}

function pathOf(problem: string): (string | number)[] {
  const steps = Array.from(problem.matchAll(/(?:^|\.)([\w$]+)|\[(\d+)\]|\["(.+?)"\]/gy), ([, name, index, key]) =>
    index === undefined ? (name ?? key ?? "") : Number(index),
  );
  const unknown = /unknown field "(.*?)"/.exec(problem);
  if (!unknown) return steps;
  return [...(unknown.index === 0 ? [] : steps), unknown[1] ?? ""];
}
