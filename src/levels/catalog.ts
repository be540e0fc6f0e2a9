// Gathers what the built-in mechanics and the user's bring.
import { LAYERS } from "../core/board.js";
import { checkInteger, quote, TilefallError } from "../core/errors.js";
import { guard } from "../engine/hooks.js";
import type { Mechanic, Scoring } from "../engine/mechanic.js";
import type { Catalog, Owned } from "../engine/rules.js";
import { anything, fields, flag, list, oneOf, problemsOf, record, text, whole, type Schema } from "../engine/schema.js";
import { scoringRules } from "../engine/scoring.js";
import { builtInMechanics } from "../mechanics/index.js";

/** Mechanics are often plain JavaScript, where nothing else would catch a misspelled hook. */
function mechanicSchema(): Schema {
  const hook: Schema = { type: ["function"] };
  const each = (names: string, schema: Schema): Record<string, Schema> =>
    Object.fromEntries(names.split(" ").map((name) => [name, schema]));
  const kind = fields(
    { layer: oneOf(...LAYERS) },
    {
      maxHits: whole(1),
      ...each("colored inert fixed indestructible brittle data countsWhenPlaced needs rank family", anything),
      ...each("checkData supplies fire onHit isDue feed afterMove", hook),
    },
  );
  return fields(
    { name: text() },
    {
      kinds: record(kind),
      scoring: record(fields({ points: hook }, { perTile: flag, pass: hook, win: hook })),
      boosters: record(fields({ cells: whole(0, 2), use: hook }, { rescues: flag, check: hook })),
      moves: record(fields({ make: hook }, { check: hook })),
      state: anything,
      checkState: hook,
      onMatch: hook,
      onBlast: hook,
      afterMove: hook,
    },
  );
}

function refuse(owner: Mechanic, problem: string): never {
  throw new TilefallError("bad-mechanic", `mechanic ${quote(owner.name)}: ${problem}`);
}

/** Checks the argument of `createGame`, and returns the names. */
export function namesOf(mechanics: readonly Mechanic[]): string[] {
  const problems = problemsOf(list(mechanicSchema()), mechanics, "", "mechanics");
  if (problems.length > 0) throw new TilefallError("bad-mechanic", problems);
  const taken = new Set(["", "__proto__", ...builtInMechanics.map(({ name }) => name)]);
  return mechanics.map((mechanic) =>
    taken.size < taken.add(mechanic.name).size ? mechanic.name : refuse(mechanic, "this name is taken"),
  );
}

/** A scoring rule that answers with whole numbers, or fails under its owner's name. */
function guardScoring(owner: Mechanic, { points, perTile, pass, win }: Scoring): Scoring {
  const checked = (value: number): number => checkInteger("points", value, -1e12, 1e12);
  return {
    points: (clearing) => guard(owner, () => checked(points(clearing))),
    perTile,
    pass: pass && ((figures) => guard(owner, () => pass(figures).map(checked))),
    win: win && ((figures) => guard(owner, () => checked(win(figures)))),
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
        if (parts.has(name) || reserved.includes(name)) refuse(owner, `${field}.${name}: this name is taken`);
        parts.set(name, { owner, part });
      }
    }
    return parts;
  };
  const scoring = new Map(Object.entries(scoringRules));
  for (const [name, { owner, part }] of gather("scoring", (each) => each.scoring, [...scoring.keys()])) {
    scoring.set(name, guardScoring(owner, part));
  }
  return {
    mechanics,
    kinds: gather("kinds", (owner) => owner.kinds, ["plain"]),
    scoring,
    boosters: gather("boosters", (owner) => owner.boosters),
    moves: gather("moves", (owner) => owner.moves),
  };
}
