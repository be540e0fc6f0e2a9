import { entries } from "./scripts/entries.js";

export default {
  entryPoints: Object.values(entries),
  out: "reference",
  readme: "none",
  disableSources: true,
  excludeInternal: true,
  intentionallyNotExported: ["Hook"],
  treatWarningsAsErrors: true,
};
