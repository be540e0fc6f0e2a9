import { createGame, type AsJson, type Context, type Json, type Kind, type Mechanic, type View } from "tilefall";
import { defineGame, matchThree, mechanics } from "tilefall/lean";

interface Entry {
  readonly coins: number;
  note?: string;
}
interface Purse {
  last: Entry | null;
  entries: readonly Entry[];
}

const empty: Purse = { last: null, entries: [] };
const count = ({ entries }: Purse): number => entries.length;
const countCells = (view: View): number => view.cells().length;
const pay = (context: Context): void => context.score(1);
const anyMechanics: Kind = { layer: "piece", onHit: pay };
const own: Kind<Purse> = { layer: "piece", isDue: (context) => context.state.entries.length > 3 };

const purse: Mechanic<Purse> = {
  name: "purse",
  state: empty,
  checkState: (state) => (Array.isArray(state.entries) ? undefined : "has no entries"),
  kinds: {
    anyMechanics,
    own,
    like: { layer: "piece", fire: (context, shot) => context.kindOf(shot.tile).fire!(context, shot) },
  },
  boosters: { buy: { cells: 0, use: (context) => context.score(count(context.state)) } },
  moves: { clear: { make: (context) => (context.state = empty) } },
  inputs: { any: { moves: (view) => view.state.entries.map(() => ({ cells: [] })) } },
  match: { patterns: (view) => view.state.entries.map(() => []) },
  goals: { rich: { progress: (view) => (view.state.last?.coins ?? 0) + countCells(view) } },
  veto: (view) => (count(view.state) > 9 ? "blocked" : undefined),
  onRefill: (context, { tile }) => (context.state.last ? { ...tile, color: 0 } : undefined),
  onStart: pay,
  afterMove(context) {
    pay(context);
    context.state = { ...context.state, last: { coins: 1 } };
    // @ts-expect-error: it has no such field.
    context.score(context.state.gold);
    // @ts-expect-error: it is another type.
    context.state = 1;
  },
};

const counter: Mechanic<number> = { name: "counter", state: 0, onMatch: (context) => void context.state++ };
// @ts-expect-error: it is another type.
export const wrong: Mechanic<number> = { name: "wrong", state: "0" };

// As it had to be written before there was a parameter.
const old: Mechanic = {
  name: "old",
  state: null,
  checkState: (state: Json) => (state === null ? undefined : "must be null"),
  afterMove(context: Context) {
    context.state = { count: (context.state as { count: number }).count + 1 };
    // @ts-expect-error: any JSON may be there.
    context.score(context.state.count);
  },
};

export const all: Mechanic[] = [purse, counter, old];
const game = createGame({ preset: "saga" }, [
  purse,
  counter,
  old,
  { name: "inline", onWin: (context) => pay(context) },
]);
createGame(game.level, game.mechanics);
defineGame(matchThree, {}, [mechanics, purse, counter, old]);

const first: AsJson<Purse> = empty;
createGame({ preset: "saga" }, [purse]).start(1, { mechanics: { purse: first } });
