import { expect, it } from "vitest";
import { figure, printable, shorten } from "../../src/cli/output.js";

it("escapes what could redraw a terminal, and nothing else", () => {
  expect(printable("a\x1b[2J\r\n\x9b\u202e")).toBe("a\\u001b[2J\\u000d\\u000a\\u009b\\u202e");
  expect(printable("Café 糖果 👩‍🚀")).toBe("Café 糖果 👩‍🚀");
});

it("shortens without splitting a character", () => {
  expect([shorten("🍬🍬🍬", 3), shorten("🍬🍬🍬🍬", 3)]).toEqual(["🍬🍬🍬", "🍬🍬…"]);
});

it("groups thousands, but not decimals", () => {
  expect([figure(999), figure(-1234567), figure(1234.5678, 4)]).toEqual(["999", "-1,234,567", "1,234.5678"]);
});
