import { existsSync } from "node:fs";
import { decodeReplay, holdsLink } from "../../replay/link.js";
import { isTilefallError } from "../failure.js";
import { findFiles, onlyOne } from "../files/find-files.js";
import { parseMended } from "../files/read-json.js";
import { readText } from "../files/read-text.js";
import { refuse, type Refusal } from "./judgment.js";

/** A replay that was read, or why it could not be. `name` is what messages call it. */
type Read = { readonly name: string } & ({ readonly value: unknown } | Refusal);

function readLink(name: string, link: string): Read {
  try {
    return { name, value: decodeReplay(link) };
  } catch (error) {
    if (!isTilefallError(error)) throw error;
    return { name, ...refuse(error.code === "too-large" ? "too-large" : "bad-replay", error.message) };
  }
}

/** Reads a link, or a file that holds a link or JSON. */
export function readReplay(source: string): Read {
  if (!existsSync(source) && holdsLink(source)) return readLink("the link", source);
  const file = onlyOne(findFiles(source), source, "replay");
  const text = readText(file);
  return holdsLink(text) ? readLink(file, text) : { name: file, value: parseMended(text, file).value };
}
