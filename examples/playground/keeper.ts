// Keeps a game or a duel: in the history entry, and while it is under way also for the card that opens it.
import { keepInEntry, keptInEntry } from "./history-entry.js";
import { addressWith, currentRoute } from "./routes.js";
import { attempt, setAside, slot, type Slot } from "./storage.js";
import { remark } from "./ui/notices.js";

interface Deal {
  readonly seed: string | number;
  readonly luck?: number;
}

/**
 * `times` ends with when it was saved. Before that come the times of the saves that it went on from, which tell a later
 * state of one game from another tab's game of the same deal.
 */
type Save<Game> = Game & { readonly times?: readonly number[] };

export interface Snapshot<Game> {
  readonly game: Game;
  /** What the address is to say of it. */
  readonly fields: Readonly<Record<string, string | undefined>>;
  /** Whether its card is to go on with it. */
  readonly isUnderWay: boolean;
}

/** A link with a seed, or a second tab, begins a game beside the one that a card has. */
const MOST_FOR_A_CARD = 3;
const MOST_TIMES = 20;
/** Moves that only pass time or steer are kept only this often. */
const KEEP_MS = 1000;

function restoreSaves<Game>(saved: unknown): Save<Game>[] {
  const isSave = (save: Save<unknown> | null): boolean => Array.isArray(save?.times);
  if (!Array.isArray(saved) || !saved.every(isSave)) throw new Error("it is not a list of games.");
  return saved as Save<Game>[];
}

/** The latest last. A card is known by its address. */
const savesOf = <Game>(card: string): Slot<Save<Game>[]> => slot(`games:${card}`, "game", [], restoreSaves<Game>);

export const hasGameUnderWay = (card: string): boolean => savesOf(card).load().length > 0;

const timeOf = ({ times }: Save<unknown>): number => times?.at(-1) ?? NaN;

export class Keeper<Game extends Deal> {
  /** The address of this game's history entry. */
  private hash = location.hash;
  /** The times of the save that was opened. */
  private opened: readonly number[] = [];
  /** The time of the card's save that the next one replaces. */
  private listedAt = NaN;
  private last = { text: "", times: [] as readonly number[] };

  /** With no `card`, as for a link, only the history entry has the game. */
  constructor(
    private readonly snapshot: () => Snapshot<Game>,
    private readonly card?: string,
  ) {}

  /** Calls `open` with the game that this address is to go on with, or else with none. `open` throws for a damaged one. */
  begin(open: (game?: Game) => void): void {
    const { query } = currentRoute();
    const seed = query.get("seed");
    const inEntry = this.card === undefined || seed ? (keptInEntry() as Save<Game> | undefined) : undefined;

    function isWanted(save: Save<Game>): boolean {
      if (inEntry) return save.times?.some((time) => time === timeOf(inEntry)) ?? false;
      const hasLuck = (save.luck ?? 0) === Number(query.get("luck"));
      return seed ? String(save.seed) === seed && hasLuck : hasLuck || !query.has("luck");
    }

    const forCard = this.saves?.load().findLast(isWanted);
    const save = [forCard, inEntry].find((one) => one && this.tryToOpen(one, open));
    if (!save) open();
    else if (!inEntry) remark("This is the game that you left.");
    this.opened = save?.times?.slice(-MOST_TIMES) ?? [];
    this.listedAt = this.opened.at(-1) ?? NaN;
    this.enter(this.snapshot(), this.opened);
  }

  keep(): void {
    const snapshot = this.snapshot();
    const text = JSON.stringify(snapshot.game);
    if (text === this.last.text) return;
    // The address changes a moment before the screen does, and the entry is then another's.
    const hasEntry = location.hash === this.hash;
    const times = [...(hasEntry ? this.opened : this.last.times), Date.now()];
    if (hasEntry) this.enter(snapshot, times, text);
    this.list(snapshot.isUnderWay ? { ...snapshot.game, times } : undefined);
  }

  /** For a move that is not worth a save of its own. */
  keepSoon(): void {
    if (Date.now() - (this.last.times.at(-1) ?? 0) > KEEP_MS) this.keep();
  }

  private get saves(): Slot<Save<Game>[]> | undefined {
    return this.card === undefined ? undefined : savesOf(this.card);
  }

  private tryToOpen(save: Save<Game>, open: (game: Game) => void): boolean {
    try {
      open(save);
      return true;
    } catch (error) {
      this.discard(save, error);
      return false;
    }
  }

  private discard(save: Save<Game>, error: unknown): void {
    const { card } = this;
    if (card === undefined) {
      remark("The game that was here does not fit this level any more.");
      return;
    }
    attempt(() => setAside(`games:${card}`, "game", JSON.stringify(save), error));
    this.listedAt = timeOf(save);
    this.list(undefined);
  }

  private enter({ game, fields }: Snapshot<Game>, times: readonly number[], text = JSON.stringify(game)): void {
    keepInEntry({ ...game, times }, addressWith(fields));
    this.hash = location.hash;
    this.last = { text, times };
  }

  /** Makes a save the card's latest, in place of this game's last. With none, it only removes that. */
  private list(save: Save<Game> | undefined): void {
    const saves = this.saves?.load() ?? [];
    const others = saves.filter((other) => timeOf(other) !== this.listedAt);
    this.listedAt = save ? timeOf(save) : NaN;
    if (save) this.saves?.save([...others, save].slice(-MOST_FOR_A_CARD));
    else if (others.length < saves.length) this.saves?.save(others);
  }
}
