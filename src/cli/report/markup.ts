import { printable } from "../output.js";
import { STYLE } from "./style.js";

/** HTML that is safe to put in a page. Only `html` makes it. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template tag that escapes every string put into it, so that no level's name can be forgotten. */
export function html(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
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

function sourceOf(part: Part): string {
  if (part === undefined || part === false) return "";
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  if (typeof part === "string") return printable(part).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return "source" in part ? part.source : part.map(sourceOf).join("");
}
