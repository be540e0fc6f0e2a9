// Finds misspelled options. Most functions let other unknown keys pass, because programs spread wider objects into options.
import { hasOwn } from "./built-ins.js";
import { badArgument, quote, TilefallError } from "./errors.js";
import { checkOptions } from "./json.js";
import { distance } from "./suggest.js";

/** The name of every option. It is a record so that the compiler asks for each. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/** Whether two words are the same, but for one letter at most or an ending of two that `typed` lacks. */
function isNear(typed: string, name: string): boolean {
  return Math.abs(name.length - typed.length) <= 2 && (name.startsWith(typed) || distance(typed, name) <= 1);
}

/** Returns an argument that should be an object, and throws `bad-argument` if one of its keys is nearly a known one. */
export function checkSpelling<Options extends object>(
  options: Options,
  known: NoInfer<OptionNames<Options>>,
  argument = "options",
): Options {
  // A replay or a history may stand in for options, and has fields of its own.
  if ((checkOptions(argument, options) as { format?: unknown }).format !== undefined) return options;
  for (const key of Object.keys(options)) {
    const meant =
      !hasOwn(known, key) && Object.keys(known).find((name) => isNear(key.toLowerCase(), name.toLowerCase()));
    if (!meant) continue;
    throw new TilefallError("bad-argument", `${argument}: unknown field ${quote(key)}. Did you mean ${quote(meant)}?`);
  }
  return options;
}

/** Throws `bad-argument` unless an argument is an object with only these fields. */
export function checkFields(name: string, value: object, known: readonly string[]): void {
  for (const field of Object.keys(checkOptions(name, value))) {
    if (!known.includes(field)) badArgument(`a field of ${name}`, `one of ${known.join(", ")}`, field);
  }
}
