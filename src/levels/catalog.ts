// Gathers what the built-in mechanics and the user's bring.
import { LAYERS } from "../core/board.js";
import { badArgument, checkInteger, quote, TilefallError } from "../core/errors.js";
import { isList, isRecord } from "../core/json.js";
import { unknownName } from "../core/suggest.js";
import { guard } from "../engine/hooks.js";
import type { Kind, Mechanic, Scoring } from "../engine/mechanic.js";
import type { Catalog, Owned } from "../engine/rules.js";
import { scoringRules } from "../engine/scoring.js";
import { builtInMechanics } from "../mechanics/index.js";

const FIELDS = ["name", "kinds", "scoring", "boosters", "moves", "state", "checkState", "onMatch", "afterMove"];

function refuse(owner: Mechanic, problem: string): never {
  throw new TilefallError("bad-mechanic", `mechanic ${quote(owner.name)}: ${problem}`);
}

/** Checks the argument of `createGame`, and returns the names. */
export function namesOf(mechanics: readonly Mechanic[]): string[] {
  if (!isList(mechanics)) badArgument("mechanics", "a list", mechanics);
  const taken = new Set(builtInMechanics.map(({ name }) => name));
  return mechanics.map((mechanic, index) => {
    const name: unknown = isRecord(mechanic)
      ? mechanic.name
      : badArgument(`mechanics[${index}]`, "an object", mechanic);
    if (typeof name !== "string" || !/^[a-z][\w .-]{0,99}$/i.test(name)) {
      return badArgument(`mechanics[${index}].name`, 'a name such as "conveyor"', name);
    }
    if (taken.size === taken.add(name).size) refuse(mechanic, "another mechanic has this name");
    const stray = Object.keys(mechanic).find((field) => !FIELDS.includes(field));
    return stray === undefined ? name : refuse(mechanic, unknownName("field", stray, FIELDS));
  });
}

/** A scoring rule that answers with whole numbers, or fails under its owner's name. */
function guardScoring(owner: Mechanic, { points, perTile, pass, win }: Scoring): Scoring {
  const whole = (value: number): number => checkInteger("points", value, -1e12, 1e12);
  return {
    points: (clearing) => guard(owner, () => whole(points(clearing))),
    perTile,
    pass: pass && ((figures) => guard(owner, () => pass(figures).map(whole))),
    win: win && ((figures) => guard(owner, () => whole(win(figures)))),
  };
}

/** The hooks that run with a context are guarded as they are invoked, and these two run with none. */
function guardKind(owner: Mechanic, name: string, kind: Kind): Kind {
  const { layer, checkData, supplies } = kind;
  if (!LAYERS.includes(layer)) refuse(owner, `kinds.${name}: ${unknownName("layer", layer, LAYERS)}`);
  return {
    ...kind,
    checkData: checkData && ((data) => guard(owner, () => checkData(data))),
    supplies: supplies && ((data) => guard(owner, () => supplies(data))),
  };
}

export function catalogOf(own: readonly Mechanic[]): Catalog {
  const mechanics = [...builtInMechanics, ...own];
  const gather = <Part>(
    field: string,
    partsOf: (owner: Mechanic) => Readonly<Record<string, Part>> | undefined,
    reserved: string[] = [],
  ): Map<string, Owned<Part>> => {
    const parts = new Map<string, Owned<Part>>();
    for (const owner of mechanics) {
      for (const [name, part] of Object.entries(partsOf(owner) ?? {})) {
        if (parts.has(name) || reserved.includes(name))
          refuse(owner, `${field}.${name} is taken. Give it another name`);
        parts.set(name, { owner, part: isRecord(part) ? part : refuse(owner, `${field}.${name} must be an object`) });
      }
    }
    return parts;
  };
  const kinds = gather("kinds", (owner) => owner.kinds, ["plain"]);
  for (const [name, { owner, part }] of kinds) kinds.set(name, { owner, part: guardKind(owner, name, part) });
  const scoring = new Map(Object.entries(scoringRules));
  for (const [name, { owner, part }] of gather("scoring", (each) => each.scoring, [...scoring.keys()])) {
    scoring.set(name, guardScoring(owner, part));
  }
  return {
    mechanics,
    kinds,
    scoring,
    boosters: gather("boosters", (owner) => owner.boosters),
    moves: gather("moves", (owner) => owner.moves),
  };
}
