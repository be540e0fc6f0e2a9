import { fileURLToPath } from "node:url";

/** Where tests find the current source as JavaScript: inside the package, so that it finds its dependencies. */
export const compiled = fileURLToPath(new URL("../../.compiled", import.meta.url));
