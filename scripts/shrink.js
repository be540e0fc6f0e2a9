// Two build steps that keep `createGame` within its size budget in a user's bundle.
import { readFile } from "node:fs/promises";

// A user's bundler cannot shorten property names, so the build does it for those of the private kernel. A name here
// must never be part of the API, of a stored format or of a dependency: a test checks that.
export const privateNames = `
  grid catalog layout toDeal hooked palette shapes lanes donors entrances inlets stride marks touched rich watcher
  watchesPlain isOpen hasPiece isPinned isFree touch touchAll carry logMove nextStep stepStart memory landed doom due
  removedKinds probing marked pending clearing struck anyStruck dice contexts savedCells budget shortlist sieve sift isLegal beginMove
  randomColor below part owner slots moveAt refuse ringAt merit partnerCell carried totals heart hasSquare atStart
  renews isLimit idle pace slack isRunaway selfClears isWritten enterPiece`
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

/** Loads seedrandom's Alea, unchanged, as an ES module, which spares the bundle a CommonJS loader. */
export const aleaAsModule = {
  name: "alea-as-module",
  setup(build) {
    build.onLoad({ filter: /seedrandom.lib.alea\.js$/ }, async ({ path }) => ({
      contents: `const module = { exports: {} }, define = false;\n${await readFile(path, "utf8")}\nexport default module.exports;`,
    }));
  },
};
