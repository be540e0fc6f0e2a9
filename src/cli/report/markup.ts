import { printable } from "../output.js";
import { STYLE } from "./style.js";

/** HTML that is safe to put in a page. Only `html` makes it. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes every string put into it, so that escaping a level's name cannot be forgotten. */
export function html(pieces: TemplateStringsArray, ...parts: Content[]): Markup {
  return { source: pieces.map((piece, index) => piece.replace(/\n\s+/g, "\n") + sourceOf(parts[index])).join("") };
}

/** A whole page, with no script and nothing to fetch. */
export function page(title: string, body: Markup): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${{ source: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <h1>${title}</h1>
        ${body}
      </body>
    </html> `.source;
}

/** One figure of a list, with its name above it and a note beside it. */
export function fact(name: string, value: string | Markup, note: string | false = false): Markup {
  return html`<div>
    <dt>${name}</dt>
    <dd>${value} <small>${note}</small></dd>
  </div>`;
}

/** What sets a row apart, by its number. */
interface RowLooks {
  readonly link?: (number: number) => string;
  readonly isFlagged?: (number: number) => boolean;
}

/** Headings and rows of cells as a table, with the rows numbered from 1. */
export function numberedTable(
  [headings = [], ...rows]: readonly string[][],
  { link, isFlagged }: RowLooks = {},
): Markup {
  const row = ([title, ...cells]: string[], index: number): Markup =>
    html`<tr ${isFlagged?.(index + 1) && html`class="flagged"`}>
      <td>${index + 1}</td>
      <td>${link ? html`<a href="${link(index + 1)}">${title}</a>` : title}</td>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll">
    <table>
      <tr>
        ${["#", ...headings].map((heading) => html`<th>${heading}</th>`)}
      </tr>
      ${rows.map(row)}
    </table>
  </div>`;
}

function sourceOf(part: Content): string {
  if (part === undefined || part === false) return "";
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  if (typeof part === "string") return printable(part).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return "source" in part ? part.source : part.map(sourceOf).join("");
}
