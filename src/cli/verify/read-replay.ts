import { existsSync } from "node:fs";
import { decodeReplay } from "../../replay/index.js";
import { isTilefallError } from "../failure.js";
import { findFiles, onlyOne } from "../files/find-files.js";
import { parseMended } from "../files/read-json.js";
import { readText } from "../files/read-text.js";
import { refuse, type Refusal } from "./judgment.js";

/**
 * A link, alone or at the end of an address. The 16 characters tell a link from the name of a file such as tf3.json.
 */
const LINK = /^\s*(?:\w+:\/\/\S*?[#/=])?(tf\d+\.[\w-]{16}.*)$/s;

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
  const given = existsSync(source) ? undefined : LINK.exec(source)?.[1];
  if (given) return readLink("the link", given);
  const file = onlyOne(findFiles(source), source, "replay");
  const text = readText(file);
  const link = LINK.exec(text)?.[1];
  return link ? readLink(file, link) : { name: file, value: parseMended(text, file).value };
}
