// Mechanics are often plain JavaScript, where nothing else would catch a misspelled hook.
import type { Mechanic } from "../../api/mechanic.js";
import { LAYERS } from "../../board/board.js";
import { sizeSchema } from "../../board/schemas.js";
import { quote, TilefallError } from "../../core/errors.js";
import { readJson } from "../../core/json.js";
import {
  anything,
  either,
  fields,
  flag,
  list,
  oneOf,
  problemsOf,
  record,
  text,
  whole,
  type Schema,
} from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";
import { guard } from "../layers/guard.js";
import { RESERVED } from "./reserved.js";

function mechanicSchema(): Schema {
  const hook: Schema = { type: ["function"] };
  const kind = fields(
    { layer: oneOf(...LAYERS) },
    {
      colored: flag,
      inert: flag,
      wild: flag,
      fixed: flag,
      size: sizeSchema(),
      checkPlace: hook,
      afterClearing: hook,
      maxHits: whole(1, Infinity),
      hits: whole(1),
      indestructible: flag,
      brittle: flag,
      data: anything,
      countsWhenPlaced: flag,
      spreads: flag,
      countsWhenHit: flag,
      needs: text(),
      rank: { type: ["number"], minimum: -Infinity, maximum: Infinity },
      family: text(),
      checkData: hook,
      supplies: hook,
      deadline: hook,
      fire: hook,
      breaksFor: hook,
      onHit: hook,
      onMatch: hook,
      onBlast: hook,
      isDue: hook,
      feed: hook,
      afterMove: hook,
    },
  );
  return fields(
    { name: text() },
    {
      version: either(
        { type: ["number"], minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER },
        text(),
      ),
      kinds: record(kind),
      scoring: record(fields({ points: hook }, { wave: hook, perTile: flag, pass: hook, win: hook })),
      boosters: record(fields({ cells: whole(0, 2), use: hook }, { rescues: either(flag, list(text())), check: hook })),
      moves: record(fields({ make: hook }, { check: hook })),
      inputs: anything,
      match: anything,
      goals: anything,
      veto: hook,
      state: anything,
      checkState: hook,
      onStart: hook,
      onRest: hook,
      onTick: hook,
      tickEvery: whole(1, 1e9),
      onWin: hook,
      onWave: hook,
      onRefill: hook,
      onMatch: hook,
      onBlast: hook,
      afterMove: hook,
    },
  );
}

export function refuseName(owner: Pick<Mechanic, "name">, name: string): never {
  throw new TilefallError("bad-mechanic", `mechanic ${quote(owner.name)}: the name ${quote(name)} is taken`);
}

/** Throws `bad-mechanic` unless an argument is a list of mechanics, each with a name of its own. */
export function checkMechanics(mechanics: readonly Mechanic[]): void {
  const problems = problemsOf(list(mechanicSchema()), mechanics, ["mechanics"]);
  if (problems.length > 0) throw new TilefallError("bad-mechanic", problems);
  const taken = new Set(RESERVED.mechanics);
  for (const mechanic of mechanics) {
    if (taken.has(mechanic.name)) refuseName(mechanic, mechanic.name);
    taken.add(mechanic.name);
    for (const [name, { data = null }] of Object.entries(mechanic.kinds ?? {})) {
      guard(mechanic, () => readJson(data, "bad-argument", `the data of ${name}`));
    }
  }
}

/** Throws `bad-mechanic` if two of a level's mechanics bring things of one name, or one takes a name that is reserved. */
export function checkNames(parts: readonly Part[]): void {
  for (const group of ["kinds", "scoring", "boosters", "moves", "goals"] as const) {
    const taken = new Set<string>(RESERVED[group]);
    for (const part of parts) {
      for (const name of Object.keys(part[group] ?? {})) {
        if (taken.has(name)) refuseName(part, name);
        taken.add(name);
      }
    }
  }
}
