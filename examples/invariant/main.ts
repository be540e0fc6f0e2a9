import { checkChocolate } from "./invariant.js";

// Three tiles at the start, and at most one more for each of ten moves.
checkChocolate(13);
console.log("Chocolate covered at most 13 cells in each of 200 games.\n");

console.log("A limit of 5 is too hopeful, and this is how that shows:\n");
try {
  checkChocolate(5);
} catch (error) {
  console.log((error as Error).message);
}
