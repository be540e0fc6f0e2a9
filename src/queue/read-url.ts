import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { checkNames, readSettings, type Setting, type UrlOptions } from "./url-options.js";

interface RedisUrl {
  readonly options: RedisOptions;
  /** The host and port, or the path of a socket. */
  readonly name: string;
  /** The password, in each form that a message might hold. */
  readonly secrets: readonly string[];
}

/** Reads the whole of a URL, so that ioredis is given typed options and never the text. */
export function readUrl(text: unknown): RedisUrl {
  const url = parseUrl(text);
  checkNames(url.searchParams);
  const asked = readSettings([...settingsBeforeQuery(url), ...url.searchParams]);
  const { path = "", port = 6379, password = "" } = asked;
  return {
    options: clientOptions(asked),
    name: path || `${url.hostname}:${port}`,
    secrets: [password, url.password].filter(Boolean),
  };
}

function parseUrl(url: unknown): URL {
  let parsed: URL | undefined;
  try {
    parsed = new URL(url as string);
    decodeURIComponent(`${parsed.username}:${parsed.password}`);
  } catch {
    parsed = undefined;
  }
  // A "/", "?" or "#" in a password ends the host early, and would put part of the password in its place.
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol) || !/^[^@#]*$/.test(afterHost(parsed))) {
    throw new TilefallError(
      "bad-argument",
      "redis must be a URL with any user:password@ percent-encoded, such as redis://localhost:6379 or rediss://host:6380/0",
    );
  }
  return parsed;
}

const afterHost = ({ pathname, search, hash }: URL): string => pathname + search + hash;

/** The other parts of a URL, as the options that they stand for. */
function settingsBeforeQuery(url: URL): Setting[] {
  return Object.entries({
    tls: url.protocol === "rediss:" ? "true" : "",
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    db: url.pathname.slice(1),
  }).filter(([, text]) => text !== "");
}

function clientOptions({ tls, commandTimeout, socketTimeout, ...others }: UrlOptions): RedisOptions {
  const { host = "" } = others;
  // Node sends no name unless told to, and many hosts route by it.
  const secure = { ...(isIP(host) === 0 && { servername: host }), ...(typeof tls === "string" && { profile: tls }) };
  return {
    ...others,
    ...(tls && { tls: secure }),
    // A limit of 0 means none, as for `connectTimeout`. ioredis would fail every command.
    ...(commandTimeout && { commandTimeout }),
    ...(socketTimeout && { socketTimeout }),
  };
}
