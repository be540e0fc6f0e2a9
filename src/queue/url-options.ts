// The options in the query of a Redis URL. ioredis would take each as a string, to which "false" is true.
import type { RedisOptions } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { unknownName } from "../core/suggest.js";

/** A type of value. `read` returns `undefined` for a text that is not one. */
interface ValueType {
  readonly expected: string;
  read(text: string): unknown;
}

/** The longest delay that Node's timers take. */
const MOST = 2 ** 31 - 1;

const integer = (what: string, least: number, most: number): ValueType => ({
  expected: `${what} from ${least} to ${most}`,
  read: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
});

const choice = (expected: string, values: Readonly<Record<string, unknown>>): ValueType => ({
  expected,
  read: (text) => Object.entries(values).find(([word]) => word.toLowerCase() === text.toLowerCase())?.[1],
});

const oneOf = (...words: string[]): ValueType =>
  choice(`one of ${words.join(", ")}`, Object.fromEntries(words.map((word) => [word, word])));

const FLAGS = { true: true, false: false, 1: true, 0: false };
const FLAG = choice("true or false", FLAGS);
const MILLISECONDS = integer("a whole number of milliseconds", 0, MOST);
const TEXT: ValueType = { expected: "text", read: (text) => text };

/** These go to ioredis. */
const PASSED_ON = {
  host: TEXT,
  port: integer("a whole number", 1, 65_535),
  path: TEXT,
  family: choice("0, 4 or 6", { 0: 0, 4: 4, 6: 6, IPv4: 4, IPv6: 6 }),
  tls: choice("true, false, RedisCloudFixed or RedisCloudFlexible", {
    ...FLAGS,
    RedisCloudFixed: "RedisCloudFixed",
    RedisCloudFlexible: "RedisCloudFlexible",
  }),
  username: TEXT,
  password: TEXT,
  db: integer("a whole number", 0, MOST),
  protocol: choice("2 or 3", { 2: 2, 3: 3 }),
  connectionName: TEXT,
  clientInfoTag: TEXT,
  disableClientInfo: FLAG,
  enableReadyCheck: FLAG,
  noDelay: FLAG,
  showFriendlyErrorStack: FLAG,
  keepAlive: MILLISECONDS,
  connectTimeout: MILLISECONDS,
  disconnectTimeout: MILLISECONDS,
  commandTimeout: MILLISECONDS,
  socketTimeout: MILLISECONDS,
  blockingTimeout: MILLISECONDS,
  blockingTimeoutGrace: MILLISECONDS,
  maxLoadingRetryTime: MILLISECONDS,
  maintNotifications: oneOf("auto", "enabled", "disabled"),
  maintEndpointType: oneOf("auto", "internal-ip", "internal-fqdn", "external-ip", "external-fqdn", "none"),
  maintRelaxedCommandTimeout: MILLISECONDS,
  maintRelaxedSocketTimeout: MILLISECONDS,
} satisfies Partial<Record<keyof RedisOptions, ValueType>>;

/**
 * These are accepted and ignored. A URL may be shared with a program that needs them, but a queue sets up its own
 * client.
 */
const IGNORED = {
  lazyConnect: FLAG,
  enableOfflineQueue: FLAG,
  offlineQueue: FLAG,
  commandQueue: FLAG,
  autoResendUnfulfilledCommands: FLAG,
  autoResubscribe: FLAG,
  enableAutoPipelining: FLAG,
  readOnly: FLAG,
  stringNumbers: FLAG,
  replyMapping: oneOf("legacy", "resp3"),
  // ioredis reads the rest only beside a list of sentinels.
  name: TEXT,
  role: TEXT,
  sentinelUsername: TEXT,
  sentinelPassword: TEXT,
  sentinelCommandTimeout: MILLISECONDS,
  sentinelMaxConnections: integer("a whole number", 0, MOST),
  enableTLSForSentinelMode: FLAG,
  updateSentinels: FLAG,
  failoverDetector: FLAG,
} satisfies Partial<Record<keyof RedisOptions, ValueType>>;

const TYPES = new Map<string, ValueType>(Object.entries({ ...PASSED_ON, ...IGNORED }));

/** Options of ioredis that a queue does not work with, and why. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^keyPrefix$/, "To keep queues apart, use a database, as in /3"],
  [/^(maxRetriesPerRequest|retryStrategy|reconnectOnError|monitor)$/, "The queue sets it"],
  [/^sentinels$/, "A queue does not ask Sentinel. Give it an address that leads to the primary"],
];

/** What a URL asks of ioredis. `tls` is whether to use it, or the name of one of ioredis's profiles. */
export type UrlOptions = Omit<Pick<RedisOptions, keyof typeof PASSED_ON>, "tls"> & {
  tls?: boolean | Extract<RedisOptions["tls"], string>;
};

export type Setting = readonly [name: string, text: string];

/** Reads the settings of a URL. No message shows a value, since any might be a misplaced password. */
export function readSettings(settings: readonly Setting[]): UrlOptions {
  const values = new Map<string, unknown>();
  for (const [name, text] of settings) {
    const reason = REFUSED.find(([names]) => names.test(name))?.[1];
    if (reason !== undefined) refuse(`remove "${name}" from the URL. ${reason}`);
    const type = TYPES.get(name) ?? refuse(unknownName("URL option", name, TYPES.keys()));
    const value = type.read(text) ?? refuse(`"${name}" in the URL must be ${type.expected}`);
    const earlier = values.get(name) ?? value;
    // A profile only says more about the TLS that rediss:// asks for.
    const isProfile = earlier === true && typeof value === "string";
    if (earlier !== value && !isProfile) refuse(`the URL gives "${name}" two different values`);
    values.set(name, value);
  }
  return Object.fromEntries(Array.from(values).filter(([name]) => name in PASSED_ON));
}

/** Refuses a query in which an unknown name may be a piece of a password, without showing it. */
export function checkNames(query: URLSearchParams): void {
  let mayBePassword = false;
  for (const [name, text] of query) {
    mayBePassword ||= /pass|pwd/i.test(name);
    if (mayBePassword && (text === "" || /\W/.test(name)) && !TYPES.has(name)) {
      refuse('each option in the URL must be name=value. In a password, write "&" as %26');
    }
  }
}

function refuse(problem: string): never {
  throw new TilefallError("bad-argument", `redis: ${problem}`);
}
