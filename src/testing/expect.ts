import { hasOwn } from "../core/built-ins.js";
import { quote } from "../core/errors.js";
import { freezeJson, isList } from "../core/json.js";

/** A promise of the rules that a game did not keep. */
export class BrokenPromise extends Error {}

export function expectThat(holds: unknown, promise: string): asserts holds {
  if (!holds) throw new BrokenPromise(promise);
}

/** Names the first place where two values differ. */
export function expectSame(actual: unknown, expected: unknown, name: string, promise: string): void {
  const difference = findDifference(actual, expected);
  if (difference !== undefined) throw new BrokenPromise(`${promise}, but ${name}${difference}`);
}

/** Names the first place that `JSON.stringify` would lose or change. */
export function expectJson(value: unknown, name: string): void {
  const flaw = findNonJson(value, 0);
  if (flaw !== undefined) throw new BrokenPromise(`a game must hold and return plain JSON, but ${name}${flaw}`);
}

export const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** A deep-frozen copy. Freezing the value itself might freeze what a mechanic shares with it. */
export const frozenCopy = <Value>(value: Value): Value => freezeJson(viaJson(value));

/** A copy behind proxies, as a reactive store holds it. Each read gives a new one, so identity cannot be relied on. */
export const reactiveCopy = <Value>(value: Value): Value => wrap(viaJson(value)) as Value;

function wrap(value: unknown): unknown {
  return isObject(value) ? new Proxy(value, { get: (target, key) => wrap(Reflect.get(target, key)) }) : value;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const show = (value: unknown): string => (Object.is(value, -0) ? "-0" : quote(value));

function findDifference(actual: unknown, expected: unknown): string | undefined {
  if (Object.is(actual, expected)) return undefined;
  if (!isObject(actual) || !isObject(expected) || Array.isArray(actual) !== Array.isArray(expected)) {
    return ` is ${show(actual)} in place of ${show(expected)}`;
  }
  if (isList(actual) && isList(expected)) {
    // Most of a game is long lists of numbers, where going by keys is several times slower.
    for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
      const difference = findDifference(actual[index], expected[index]);
      if (difference !== undefined) return `[${index}]${difference}`;
    }
    return undefined;
  }
  for (const key of Object.keys(expected)) {
    const difference = findDifference(actual[key], expected[key]);
    if (difference !== undefined) return `.${key}${difference}`;
  }
  const extra = Object.keys(actual).find((key) => !hasOwn(expected, key));
  return extra === undefined ? undefined : `.${extra} is there, and should not be`;
}

function findNonJson(value: unknown, depth: number): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (Number.isFinite(value) && !Object.is(value, -0)) return undefined;
  if (!isObject(value)) return ` is ${typeof value === "bigint" ? "a bigint" : show(value)}`;
  if (depth > 64) return " contains itself, or is nested too deeply";
  const prototype: unknown = Object.getPrototypeOf(value);
  // Test runners load code in realms of their own, so a plain object is known by the length of its prototype chain.
  if (!Array.isArray(value) && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return ` is an instance of ${value.constructor.name}`;
  }
  for (const key of isList(value) ? value.keys() : Object.keys(value)) {
    const flaw = findNonJson(value[key], depth + 1);
    if (flaw !== undefined) return (typeof key === "number" ? `[${key}]` : `.${key}`) + flaw;
  }
  return undefined;
}
