// Which item of an edited list was which before the edit.
import { isRecord, same, valueAt } from "./schema.js";

const fieldsInCommon = (a: unknown, b: unknown): number =>
  isRecord(a) ? Object.entries(a).filter(([key, value]) => same(value, valueAt(b, [key]))).length : 0;

/** For each item of `after`, its index in `before`, or `undefined` if it is new. */
export function align(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  // Rows and weights are known by their places, whatever they hold.
  if (before.length === after.length && !before.some(isRecord)) return [...after.keys()];

  const [was, is] = [before.map((item) => JSON.stringify(item)), after.map((item) => JSON.stringify(item))];
  const free = new Set(before.keys());
  const sources: (number | undefined)[] = after.map(() => undefined);

  function pairBy(find: (index: number) => number | undefined): void {
    for (const index of after.keys()) {
      const source = sources[index] === undefined ? find(index) : undefined;
      if (source !== undefined && free.delete(source)) sources[index] = source;
    }
  }

  function mostAlike(index: number): number | undefined {
    const likeness = (source: number): number => fieldsInCommon(before[source], after[index]);
    return [...free].filter((source) => likeness(source) > 0).sort((a, b) => likeness(b) - likeness(a))[0];
  }

  pairBy((index) => (was[index] === is[index] ? index : undefined));
  pairBy((index) => [...free].find((source) => was[source] === is[index]));
  pairBy(mostAlike);
  pairBy((index) => index);
  return sources;
}
