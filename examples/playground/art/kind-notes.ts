// What this site knows of a kind beside its picture. A kind needs no entry.
interface Notes {
  /** Its line in the legend. */
  readonly tip?: string;
  /** Its picture in the legend depends on its `data`. */
  readonly showsData?: true;
  /** Blocks fill their cells, and would hide it. */
  readonly underfoot?: true;
  /** Its picture points the way that pieces fall. */
  readonly points?: true;
  /** How the heads of its blast are drawn. Otherwise they are sparks. */
  readonly travels?: "as a rocket" | "spinning" | "swimming";
}

/** In the order of the legend. */
export const KIND_NOTES: ReadonlyMap<string, Notes> = new Map(
  Object.entries<Notes>({
    jelly: { tip: "Clear the tile on jelly to remove it.", underfoot: true },
    lock: { tip: "Match a locked tile to free it." },
    icing: { tip: "Match beside icing to break it." },
    crate: { tip: "Match beside a crate to break it." },
    chocolate: { tip: "Chocolate spreads after a move that breaks none." },
    garbage: { tip: "Match beside garbage to clear it." },
    virus: { tip: "A virus stays in place until it is matched." },
    chainBlock: { tip: "Its match takes along every connected tile of its color." },
    stone: { tip: "Nothing breaks stone." },
    countdown: { tip: "Clear it before it counts down to zero." },
    ingredient: { tip: "Bring cherries to a green exit." },
    exit: { points: true },
    spawner: { tip: "New pieces enter here.", points: true },
    colorBox: { tip: "Match its own color beside a box to break it.", showsData: true },
    mailbox: { tip: "Match beside a mailbox to collect a letter." },
    generator: { tip: "It turns the pieces beside it into something else." },
    buried: { tip: "Clear all that lies over the gold to dig it up." },
    jam: { tip: "Match on jam to spread it.", underfoot: true },
    belt: { tip: "Belts carry their pieces after each move.", underfoot: true },
    wild: { tip: "It matches any color." },
    wipe: { tip: "It takes along every tile of its color." },
    triple: { tip: "It triples the points of its group." },
    downpour: { tip: "It drops a new row on the columns that are left." },
    rocketRow: { travels: "as a rocket" },
    rocketColumn: { travels: "as a rocket" },
    propeller: { travels: "spinning" },
    fish: { travels: "swimming" },
  }),
);
