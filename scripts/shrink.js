// Two build steps that keep `createGame` within its size budget in a user's bundle.
import { readFile } from "node:fs/promises";

// A user's bundler cannot shorten property names, so the build does it for those of the private kernel. A name here
// must never be part of the API, of a stored format or of a dependency: a test checks that.
// The most used come first.
export const privateNames = `
  grid rich catalog owner stride isOpen shapes touched nextStep part below layout canMove hasPiece words memory
  pending shortlist stream donors randomColor dice landed marked probing enterPiece isFree isWritten maximum toDeal
  atStart hooked isPinned palette struck beginMove clearing due isRunaway listed minimum pace partnerCell
  removedKinds slack touch touchAll budget carry doom isLegal items logMove selfClears watcher additionalProperties
  anyStruck idle lanes maxItems moveAt properties renews ringAt savedCells watchesPlain contexts entrances inlets
  isLimit marks merit pickNext required sieve slots stepStart totals carried hasSquare heart refuse sift`
  .trim()
  .split(/\s+/);

// Common letters first, because they compress best.
const letters = [..."etronslaicfuhpdmgkybwxvjqzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The same names in both builds, so that an ESM bot can play a CommonJS game. */
export const shortNames = {
  mangleProps: new RegExp(`^(${privateNames.join("|")})$`),
  mangleCache: Object.fromEntries(
    privateNames.map((name, n) => [name, letters[n] ?? `e${letters[n - letters.length]}`]),
  ),
};

/** Loads seedrandom's Alea as an ES module and without the methods that nothing calls, which spares the bundle both. */
export const aleaAsModule = {
  name: "alea-as-module",
  setup(build) {
    build.onLoad({ filter: /seedrandom.lib.alea\.js$/ }, async ({ path }) => {
      const source = (await readFile(path, "utf8")).replace(/prng\.int32 = .*prng\.quick = prng;/s, "");
      return { contents: `const module = { exports: {} }, define = false;\n${source}\nexport default module.exports;` };
    });
  },
};
