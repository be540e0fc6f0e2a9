import { withoutPasswords } from "./redis-url.js";

// Controls, line separators and the marks that reorder text: with these, a name could redraw the terminal.
const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** Text that a terminal shows as it is: control characters become escapes such as `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `printable`, and cut to at most `most` characters. */
export function shorten(text: string, most: number): string {
  const chars = Array.from(printable(text.slice(0, most * 2 + 1)));
  return chars.length > most ? `${chars.slice(0, most - 1).join("")}…` : chars.join("");
}

/** Prints lines on standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(joined(lines));
}

/** Prints lines on standard error. */
export function warn(lines: readonly string[]): void {
  process.stderr.write(joined(lines.map(withoutPasswords)));
}

/** Prints messages on standard error, each after the command's name. */
export function tell(messages: readonly string[]): void {
  warn(messages.map((message) => `tilefall: ${message}`));
}

/** Prints the one value that `--json` promises. `printable` writes valid JSON escapes, so no string changes. */
export function printJson(value: unknown): void {
  print([JSON.stringify(value)]);
}

/** A number with thousands separators, the same in every locale. */
export function figure(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A share from 0 to 1 as a percentage. */
export function percent(share: number, decimals = 1): string {
  return `${figure(share * 100, decimals)}%`;
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function joined(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}
