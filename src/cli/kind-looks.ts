// How the command shows each built-in kind. One that is not listed, such as a mechanic's, goes by its first letters.
import type { KindName } from "../index.js";

/** Numbers are those of the terminal's 256 colors. */
export type Tint = readonly [face: number, shade: number];

export const INK = 16;
export const NEUTRAL: Tint = [250, 242];

export interface KindLook {
  /** In the terminal, for a piece with a color: the mark on both sides of its shape. */
  readonly mark?: string;
  /** In the terminal, for a piece with no color. `n` stands for the hits left. */
  readonly face?: readonly [text: string, ink: number, ...Tint];
  /** In the terminal, for a tile of another layer. */
  readonly sign?: string;
  /** Signs that replace `sign`, by the tile's `data`. */
  readonly signs?: Readonly<Record<string, string>>;
  /** How the page of generated levels draws the kind. Without `paint`, the page shows the terminal's text. */
  readonly paint?: { readonly fill: string; readonly ink?: string; readonly sign?: string };
}

const FIXTURE = "#2b8a3e";

const LOOKS = new Map<KindName, KindLook>(
  Object.entries<KindLook>({
    plain: { mark: " ", face: [" * ", INK, ...NEUTRAL] },
    stripedRow: { mark: "═" },
    stripedColumn: { mark: "║" },
    wrapped: { mark: "*" },
    fish: { mark: "»" },
    disco: { mark: "@" },
    virus: { mark: "x" },
    chainBlock: { mark: "&" },

    colorBomb: { face: ["*@*", 227, 90, 53] },
    rocketRow: { face: ["←═→", 231, 161, 89] },
    rocketColumn: { face: ["↑║↓", 231, 161, 89] },
    bomb: { face: ["-¤-", 214, 239, 237] },
    propeller: { face: ["»+«", 231, 31, 24] },
    wild: { face: ["‹?›", 90, 225, 176] },
    icing: { face: ["░n░", 24, 195, 110], paint: { fill: "#9fdcf5", ink: "#0b4f6c" } },
    crate: { face: ["╞n╡", 52, 179, 94], paint: { fill: "#cf9a52", ink: "#4a2c05" } },
    chocolate: { face: ["▚▚▚", 137, 94, 52], paint: { fill: "#6b3f23" } },
    garbage: { face: ["(-)", 255, 243, 239], paint: { fill: "#98a0a8" } },
    stone: { face: ["▓▓▓", 245, 240, 238], paint: { fill: "#565b63" } },
    ingredient: { face: [" ♣ ", 160, 230, 144], paint: { fill: "#d9480f", sign: "♣" } },
    colorBox: { face: ["[?]", INK, ...NEUTRAL], paint: { fill: "#868e96", sign: "▣" } },
    mailbox: { face: ["[=]", 230, 25, 17], paint: { fill: "#1c5fb8", sign: "✉" } },
    generator: { face: ["<+>", 220, 23, 22], paint: { fill: "#0b7a75", sign: "+" } },

    jelly: { sign: "~", paint: { fill: "#f48fc6" } },
    jam: { sign: "%", paint: { fill: "#c2255c" } },
    lock: { sign: "#", paint: { fill: "#495a78" } },
    buried: { sign: "$", paint: { fill: "#ffd43b", ink: "#5c4400", sign: "$" } },
    exit: { sign: "↓", paint: { fill: FIXTURE, sign: "↓" } },
    spawner: { sign: "+", paint: { fill: FIXTURE, sign: "+" } },
    belt: { sign: ">", signs: { left: "<", up: "^", down: "v" }, paint: { fill: FIXTURE, sign: "→" } },
  }),
);

export const kindLookOf = (kind: string): KindLook => LOOKS.get(kind) ?? {};
