import type { FullLevel, OwnKind } from "../../api/level.js";
import type { Kind } from "../../api/mechanic.js";
import { sizeSchema } from "../../board/schemas.js";
import { quote } from "../../core/errors.js";
import { formatPath } from "../../core/json.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { anything, fields, record, text, whole } from "../../core/schema.js";
import { unknownName } from "../../core/suggest.js";
import type { Catalog, Owned } from "../../kernel/contracts/catalog.js";
import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";
import { specProblem } from "../layers/make-tile.js";
import { beyondKind } from "../layers/respell.js";
import { RESERVED } from "../mechanics/reserved.js";

type Kinds = Map<string, Owned<Kind>>;

const MAX_KINDS = 256;

function derive(name: string, { like, ...defaults }: OwnKind, { item, owner }: Owned<Kind>): Owned<Kind> {
  const { supplies } = item;
  const asItself: Kind["supplies"] =
    supplies && ((data) => supplies(data).map((spec) => (spec.kind === like ? { ...spec, kind: name } : spec)));
  return { item: { ...item, ...defaults, supplies: asItself }, owner, like };
}

/** Why a level cannot give a kind this name. A built-in kind that is not reserved gives way to the level's own. */
function nameFlaw(name: string, { usersParts }: Catalog, given: Kinds): string | undefined {
  if (name.length === 0 || name.length > 100 || name === "__proto__") return "that cannot be the name of a kind";
  const mechanic = usersParts.find((part) => part === given.get(name)?.owner);
  if (mechanic) return `the mechanic ${quote(mechanic.name)} has a kind of that name. Choose another`;
  return RESERVED.kinds.includes(name) ? `the name ${quote(name)} is taken. Choose another` : undefined;
}

function likeFlaw(like: string, { level, adviceFor }: Catalog, given: Kinds): string {
  if (like === "plain") return "a plain piece is only a color. Name another kind, or add a color";
  const other = Object.entries(level.kinds ?? {}).find(([name]) => name === like)?.[1];
  if (other && other.like !== like) return `${like} is the level's own. Name the kind that it is like`;
  return unknownName("kind", like, given.keys()) + adviceFor(like);
}

/**
 * Puts each of the level's own kinds right after the one that it is like, so that its hooks run when that one's do.
 * Names decide among them, because a database may give a level back with its keys in another order.
 */
function insert(kinds: Kinds, added: Kinds): void {
  const given = Array.from(kinds);
  const names = Array.from(added.keys()).sort();
  kinds.clear();
  for (const [base, owned] of given) {
    if (!added.has(base)) kinds.set(base, owned);
    for (const name of names) if (added.get(name)!.like === base) kinds.set(name, added.get(name)!);
  }
}

function adaptKinds(kinds: Kinds, catalog: Catalog, problems: Problem[]): void {
  const entries = Object.entries(catalog.level.kinds ?? {}) as [string, OwnKind][];
  if (entries.length === 0) return;
  if (entries.length > MAX_KINDS) {
    const message = `kinds is too large: ${entries.length}, where the limit is ${MAX_KINDS}`;
    problems.push({ path: ["kinds"], code: "too-large", message });
    return;
  }
  const added: Kinds = new Map();
  for (const [name, own] of entries) {
    const path = ["kinds", name];
    const base = kinds.get(own.like);
    const flaw = nameFlaw(name, catalog, kinds);
    if (flaw) problems.push(conflict(path, `${formatPath(path)}: ${flaw}`));
    else if (base) added.set(name, derive(name, own, base));
    else
      problems.push(wrongValue([...path, "like"], `${formatPath(path)}.like: ${likeFlaw(own.like, catalog, kinds)}`));
  }
  insert(kinds, added);
  // Checked once all are added, since one's data may name another. A kind that needs data may leave it to the legend.
  for (const [name, owned] of added) {
    const item = owned.item.data === undefined ? { ...owned.item, checkData: undefined, feed: undefined } : owned.item;
    const flaw = specProblem({ ...catalog, kinds: new Map(kinds).set(name, { ...owned, item }) }, { kind: name });
    if (flaw) problems.push(wrongValue(["kinds", name], `kinds.${flaw}`));
  }
}

function respell(level: FullLevel, catalog: Catalog): object {
  const entries = Object.entries(level.kinds ?? {}).map(([name, own]) => {
    const base = catalog.kinds.get(own!.like);
    // Where the level has taken the name of the kind that this one is like, that kind's defaults are no longer at hand.
    return [name, base && base.like === undefined ? beyondKind(own!, base.item) : own] as const;
  });
  return { kinds: Object.fromEntries(entries) };
}

/** The field `kinds`: a level's own names and defaults for kinds of tile. */
export const kinds: Part = {
  name: "kinds",
  isPart: true,
  needs: [layers],
  order: 2,
  fields: () => ({
    kinds: record(fields({ like: text() }, { hits: whole(1, 1e9), size: sizeSchema(), data: anything })),
  }),
  respell,
  adaptKinds,
};
