// Gathers what the built-in mechanics and the user's bring.
import { LAYERS } from "../core/board.js";
import { checkInteger, quote, TilefallError } from "../core/errors.js";
import { guard } from "../engine/hooks.js";
import type { Mechanic, Scoring } from "../engine/mechanic.js";
import type { Catalog, Owned } from "../engine/rules.js";
import {
  anything,
  fields,
  list,
  oneOf,
  optionalEach,
  problemsOf,
  record,
  text,
  whole,
  type Schema,
} from "../engine/schema.js";
import { scoringRules } from "../engine/scoring.js";
import { builtInMechanics } from "../mechanics/index.js";

/** Mechanics are often plain JavaScript, where nothing else would catch a misspelled hook. */
function mechanicSchema(): Schema {
  const hook: Schema = { type: ["function"] };
  const optional = (values: string, hooks: string): Record<string, Schema> => ({
    ...optionalEach(values.split(" "), anything).properties,
    ...optionalEach(hooks.split(" "), hook).properties,
  });
  const traits = "colored inert fixed maxHits indestructible brittle data countsWhenPlaced needs rank family";
  return fields(
    { name: text() },
    {
      kinds: record(
        fields({ layer: oneOf(...LAYERS) }, optional(traits, "checkData supplies fire onHit isDue feed afterMove")),
      ),
      scoring: record(fields({ points: hook }, optional("perTile", "pass win"))),
      boosters: record(fields({ cells: whole(0, 2), use: hook }, optional("rescues", "check"))),
      moves: record(fields({ make: hook }, { check: hook })),
      ...optional("state", "checkState onMatch onBlast afterMove"),
    },
  );
}

/** Adds a name to those that are taken. */
function claim(taken: Set<string>, owner: Mechanic, name: string): string {
  if (taken.size < taken.add(name).size) return name;
  throw new TilefallError("bad-mechanic", `mechanic ${quote(owner.name)}: the name ${quote(name)} is taken`);
}

/** Checks the argument of `createGame`, and returns the names. */
export function namesOf(mechanics: readonly Mechanic[]): string[] {
  const problems = problemsOf(list(mechanicSchema()), mechanics, "", "mechanics");
  if (problems.length > 0) throw new TilefallError("bad-mechanic", problems);
  const taken = new Set(["", "__proto__", ...builtInMechanics.map(({ name }) => name)]);
  return mechanics.map((mechanic) => claim(taken, mechanic, mechanic.name));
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
    partsOf: (owner: Mechanic) => Readonly<Record<string, Part>> | undefined,
    ...reserved: string[]
  ): Map<string, Owned<Part>> => {
    const taken = new Set(reserved);
    return new Map(
      mechanics.flatMap((owner) =>
        Object.entries(partsOf(owner) ?? {}).map(
          ([name, part]) => [claim(taken, owner, name), { owner, part }] as const,
        ),
      ),
    );
  };
  const scoring = new Map(Object.entries(scoringRules));
  for (const [name, { owner, part }] of gather((each) => each.scoring, ...scoring.keys()))
    scoring.set(name, guardScoring(owner, part));
  return {
    mechanics,
    kinds: gather((owner) => owner.kinds, "plain"),
    scoring,
    boosters: gather((owner) => owner.boosters),
    moves: gather((owner) => owner.moves),
  };
}
