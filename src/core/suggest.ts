import { quote } from "./errors.js";

/** The fewest insertions, deletions and replacements that turn one word into the other. */
export function distance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, length) => length);
  for (let i = 0; i < a.length; i++) {
    const current = [i + 1];
    for (let j = 0; j < b.length; j++) {
      current.push(Math.min(current[j]! + 1, previous[j + 1]! + 1, previous[j]! + Number(a[i] !== b[j])));
    }
    previous = current;
  }
  return previous[b.length]!;
}

/** A message such as `unknown field "colours". Did you mean "colors"?`, or the whole list where no name is near. */
export function unknownName(what: string, name: unknown, known: Iterable<string>): string {
  const names = Array.from(known);
  const typed = typeof name === "string" ? name.slice(0, 40).toLowerCase() : "";
  let nearest: string | undefined;
  let least = 1 + Math.ceil(typed.length / 3);
  for (const candidate of names) {
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  const advice = nearest === undefined ? `Use one of: ${names.join(", ")}` : `Did you mean ${quote(nearest)}?`;
  return `unknown ${what} ${quote(name)}. ${advice}`;
}
