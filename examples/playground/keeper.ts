// Keeps a game or a duel: in the history entry, and while it is under way also for the card that opens it.
import { keepInEntry, keptInEntry } from "./history-entry.js";
import { addressWith, currentRoute } from "./routes.js";
import { slot, type Slot } from "./storage.js";
import { remark } from "./ui/notices.js";

interface Save<Game> {
  readonly address: string;
  readonly game: Game;
}

export interface Snapshot<Game> {
  readonly game: Game;
  /** What the address is to say of it. */
  readonly fields: Readonly<Record<string, string | undefined>>;
  /** Whether its card is to go on with it. */
  readonly isUnderWay: boolean;
}

/** A link with a seed, or a second tab, begins a game beside the one that a card has. */
const MOST_FOR_A_CARD = 3;
/** Moves that only pass time or steer are kept only this often. */
const KEEP_MS = 1000;

function restoreSaves<Game>(saved: unknown): Save<Game>[] {
  const isSave = (save: Partial<Save<Game>> | null): boolean => typeof save?.address === "string" && Boolean(save.game);
  if (!Array.isArray(saved) || !saved.every(isSave)) throw new Error("it is not a list of games.");
  return saved as Save<Game>[];
}

/** The latest last. A card is known by its address. */
const savesOf = <Game>(card: string): Slot<Save<Game>[]> => slot(`games:${card}`, "game", [], restoreSaves<Game>);

export const hasGameUnderWay = (card: string): boolean => savesOf(card).load().length > 0;

export class Keeper<Game> {
  private readonly saves: Slot<Save<Game>[]> | undefined;
  /** The one that the card has this game under. */
  private address = addressWith({});
  /** The history entry's, which lags behind if a change is refused. */
  private hash = location.hash;
  private keptText = "";
  private keptAt = 0;

  /** With no `card`, as for a link, only the history entry has the game. */
  constructor(
    private readonly snapshot: () => Snapshot<Game>,
    card?: string,
  ) {
    this.saves = card === undefined ? undefined : savesOf(card);
  }

  /** Calls `open` with the game that this address is to go on with, or else with none. `open` throws if it is damaged. */
  begin(open: (game?: Game) => void): void {
    const own = keptInEntry() as Game | undefined;
    const saves = this.saves?.load() ?? [];
    const isFromCard = !own && !currentRoute().query.get("seed");
    // The card's copy is the later one, if the game has been opened again since this entry was left.
    const save = isFromCard ? saves.at(-1) : saves.find(({ address }) => address === this.address);
    this.address = save?.address ?? this.address;
    try {
      open(save?.game ?? own);
      if (save && !own) remark("This is the game that you left.");
    } catch (error) {
      if (!save && !own) throw error;
      open();
      this.list(this.address, undefined);
      remark("The saved game does not fit this level any more, so this is a new one.");
    }
    this.address = this.enter(this.snapshot());
  }

  keep(): void {
    const snapshot = this.snapshot();
    this.keptAt = performance.now();
    if (JSON.stringify(snapshot.game) === this.keptText) return;
    // The address changes a moment before the screen does, and the entry is then another's.
    const address = location.hash === this.hash ? this.enter(snapshot) : this.address;
    this.list(address, snapshot.isUnderWay ? snapshot.game : undefined);
  }

  /** For a move that is not worth a save of its own. */
  keepSoon(): void {
    if (performance.now() - this.keptAt > KEEP_MS) this.keep();
  }

  /** Writes the history entry, and returns the address that it should have. */
  private enter({ game, fields }: Snapshot<Game>): string {
    const address = addressWith(fields);
    keepInEntry(game, address);
    [this.hash, this.keptText] = [location.hash, JSON.stringify(game)];
    return address;
  }

  /** Makes a game the card's latest, or with none takes this one off its list. */
  private list(address: string, game: Game | undefined): void {
    const saves = this.saves?.load() ?? [];
    const others = saves.filter((save) => save.address !== this.address && save.address !== address);
    this.address = address;
    if (game) this.saves?.save([...others, { address, game }].slice(-MOST_FOR_A_CARD));
    else if (others.length < saves.length) this.saves?.save(others);
  }
}
