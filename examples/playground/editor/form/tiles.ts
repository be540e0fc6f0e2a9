// Controls for kinds, for tiles with their settings, and for the lists that are made of them.
import type { LayerMap, Level, TileSpec } from "tilefall";
import { likeOf } from "../../art/level-looks.js";
import { words } from "../../art/names.js";
import { tileIcon } from "../../art/sprites.js";
import { h, plural } from "../../ui/dom.js";
import { cellsWith } from "../model/draft.js";
import { dataSchemaOf } from "../model/kind-data.js";
import { allows, builtInKinds, kindsOf, newSpec, renameKind, specimenOf } from "../model/kinds.js";

import { isRecord, same } from "../model/schema.js";
import { lookOf } from "../picture.js";
import { control, fieldsOf, frame, smallButton } from "./control.js";
import { jsonInput, numberInput, select, textInput } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, inner, keysOf, type Place } from "./place.js";

type KindTest = (draft: Level, kind: string) => boolean;

export function kindInput(place: Place, test: KindTest = () => true): Part {
  const kinds = (): string[] => kindsOf(place.desk.draft).filter((kind) => test(place.desk.draft, kind));
  return select(place, () => kinds().map((kind) => [kind, words(kind)]), "any");
}

/** The `data` of a kind. Until it is set, it shows what the kind usually has. */
function dataInputs(place: Place, kind: string): Part[] {
  const { desk } = place;
  const usual = (): unknown => specimenOf(desk.draft, kind).tile.data;
  const isUsual = (data: unknown): boolean => same(data, usual()) && newSpec(desk.draft, kind).data === undefined;
  const data = converted(place, {
    show: (kept) => kept ?? usual(),
    keep: (shown) => (isUsual(shown) ? undefined : shown),
  });
  const schema = dataSchemaOf(likeOf(desk.draft, kind));
  if (!schema) return data.get() === undefined ? [] : [jsonInput(data)];
  if (schema.properties) return fieldsOf({ ...data, schema });
  return [control({ ...data, path: [...data.path, schema.title?.toLowerCase() ?? "value"], schema, required: true })];
}

/** Until it is set, it shows the size that the kind usually has. */
function sizeInputs(place: Place, usual = { width: 1, height: 1 }): Part {
  const size = converted(place, {
    show: (kept) => kept ?? usual,
    keep: (shown) => (same(shown, usual) ? undefined : shown),
  });
  return group("record", ...fieldsOf(size));
}

/** The settings that a tile of a kind can have, and any that it wrongly has. */
export function settings(place: Place, kindOf: () => string): Part {
  function build(): (Part | false)[] {
    const [{ draft }, kind] = [place.desk, kindOf()];
    const { tile } = specimenOf(draft, kind);
    const offers = (field: string, can: boolean): boolean =>
      field in (place.schema.properties ?? {}) && (can || keysOf(place).includes(field));
    const hits = inner(place, "hits");
    const maximum = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((most) => !allows(draft, kind, { hits: most + 1 })) ?? 1e9;
    return [
      offers("hits", maximum > 1) &&
        numberInput({ ...hits, schema: { ...hits.schema, maximum } }, String(tile.hits ?? 1)),
      offers("color", tile.color !== null) && control(inner(place, "color")),
      offers("size", allows(draft, kind, { size: { width: 2, height: 2 } })) &&
        sizeInputs(inner(place, "size"), tile.size),
      ...dataInputs(inner(place, "data"), kind),
    ];
  }
  return keyed("record", { key: () => [kindOf(), specimenOf(place.desk.draft, kindOf())], build });
}

/** A tile to make, which may be written as a bare kind. Its settings go when its kind is changed. */
export function tileInput(written: Place, test?: KindTest): Part {
  const place = converted(written, { show: (kept) => (isRecord(kept) ? kept : { kind: kept }), keep: (spec) => spec });
  const kind = inner(place, "kind");
  const chooser = kindInput({ ...kind, set: (chosen) => place.set(newSpec(place.desk.draft, String(chosen))) }, test);
  return group(
    frame(place, "record"),
    chooser,
    settings(place, () => String(kind.get())),
  );
}

function preview({ desk }: Place, specOf: () => TileSpec, textOf = (): string => ""): Part {
  const look = (): ReturnType<typeof lookOf> => lookOf(desk.draft, specOf());
  return keyed("row", { key: () => [look(), textOf()], build: () => [tileIcon(look()), h("span", "quiet", textOf())] });
}

/** A map is painted on the board, so only its legend is shown here. */
export function layerInput(place: Place): Part {
  const legend = inner(place, "legend");
  function entry(char: string): Part {
    const spec = inner(legend, char);
    const count = (): string => plural(cellsWith((place.get() as LayerMap).rows, [char]).length, "cell");
    return group(
      "stack",
      preview(spec, () => spec.get() as TileSpec, count),
      tileInput(spec),
    );
  }
  const entries = keyed("stack", { key: () => keysOf(legend), build: () => keysOf(legend).map(entry) });
  return group(frame(place, "list"), entries, ...fieldsOf(place, "rows", "legend"));
}

function ownKind(kinds: Place, name: string): Part {
  const { desk } = kinds;
  const place = inner(kinds, name);
  const like = inner(place, "like");
  const rename = (to: unknown): void => desk.paint((draft) => renameKind(draft, name, String(to)));
  const flawOf = (to: string): string | undefined =>
    to !== name && ["", "plain", ...kindsOf(desk.draft)].includes(to)
      ? "must be one that no other kind has"
      : undefined;
  function liken(chosen: unknown): void {
    const { kind, ...defaults } = newSpec(desk.draft, String(chosen));
    place.set({ like: kind, ...defaults });
  }
  const form = group(
    frame(place, "record"),
    textInput({ ...inner(place, "name"), required: true, get: () => name, set: rename }, flawOf),
    select({ ...like, set: liken }, () => builtInKinds().map((kind) => [kind, words(kind)])),
    settings(place, () => String(like.get())),
  );
  const remove = smallButton("close", `Remove ${name}`, () => place.set(undefined));
  return group(
    "item",
    preview(place, () => ({ kind: name })),
    form,
    remove,
  );
}

/** A level's own kinds. Each gets a brush, and renaming one renames its tiles and goals. */
export function ownKindsInput(place: Place): Part {
  function add(): void {
    const names = keysOf(place);
    const free = [0, ...names].map((_, index) => `kind${index + 1}`).find((name) => !names.includes(name));
    inner(place, free ?? "").set({ like: "icing" });
  }
  const rows = keyed("stack", {
    key: () => keysOf(place),
    build: () => [
      ...keysOf(place).map((name) => ownKind(place, name)),
      smallButton("plus", "Add own kind", add, "add"),
    ],
  });
  return group(frame(place, "list"), rows);
}
