import { Redis } from "ioredis";
import { expect, it } from "vitest";
import { readUrl } from "../../src/queue/read-url.js";

function refusalOf(url) {
  try {
    return readUrl(url);
  } catch (error) {
    return error;
  }
}

it.each([
  ["connectTimeout=5000&keepAlive=0", { connectTimeout: 5000, keepAlive: 0 }],
  ["commandTimeout=900&socketTimeout=800", { commandTimeout: 900, socketTimeout: 800 }],
  ["commandTimeout=0&socketTimeout=0", {}],
  [
    "noDelay=false&enableReadyCheck=0&disableClientInfo=TRUE",
    { noDelay: false, enableReadyCheck: false, disableClientInfo: true },
  ],
  ["family=6&db=3&port=7000&protocol=2", { family: 6, db: 3, port: 7000, protocol: 2 }],
  ["family=IPv4", { family: 4 }],
  ["username=007&password=123&connectionName=false", { username: "007", password: "123", connectionName: "false" }],
  ["tls=false", {}],
  ["tls=0", {}],
  ["tls=true", { tls: { servername: "host" } }],
  ["lazyConnect=false&enableOfflineQueue=false&stringNumbers=true&name=a", {}],
])("reads ?%s", (query, options) => {
  expect(readUrl(`redis://host?${query}`).options).toStrictEqual({ host: "host", ...options });
});

it.each([
  [
    "rediss://me:p%40ss@[::1]:6380/3?db=3",
    { username: "me", password: "p@ss", host: "::1", port: 6380, db: 3, tls: {} },
  ],
  ["rediss://host/?tls=RedisCloudFixed", { host: "host", tls: { servername: "host", profile: "RedisCloudFixed" } }],
  ["redis://me@host?password=p%26ss", { username: "me", password: "p&ss", host: "host" }],
])("reads %s", (url, options) => {
  expect(readUrl(url).options).toStrictEqual(options);
});

it.each([
  ["?connectTimeout=5s", '"connectTimeout" in the URL must be a whole number of milliseconds'],
  ["?connectTimeout=-1", '"connectTimeout"'],
  ["?connectTimeout=", '"connectTimeout"'],
  ["?keepAlive=2147483648", '"keepAlive"'],
  ["?noDelay=maybe", '"noDelay" in the URL must be true or false'],
  ["?lazyConnect=hunter2", '"lazyConnect"'],
  ["?tls", '"tls"'],
  ["?family=5", '"family" in the URL must be 0, 4 or 6'],
  ["?db=1.5", '"db"'],
  ["/first", '"db"'],
  ["?port=65536", '"port"'],
  ["/3?db=4", '"db" two different values'],
  ["?family=4&family=6", '"family" two different values'],
  ["?password=hunter3", '"password" two different values'],
  ["?conectTimeout=5", 'unknown URL option "conectTimeout". Did you mean "connectTimeout"?'],
  ["?password=hunter2&colors=5", 'unknown URL option "colors"'],
  ["?pasword=hunter2", 'Did you mean "password"?'],
  ["?__proto__=1", 'unknown URL option "__proto__"'],
  ["?password=a&hunter2", 'write "&" as %26'],
  ["?password:hunter2", "must be name=value"],
  ["?monitor=true", 'remove "monitor"'],
  ["?sentinels=host:1", 'remove "sentinels"'],
])("refuses %s, and shows no password", (rest, message) => {
  const error = refusalOf(`redis://:hunter2@host${rest}`);
  expect([error.code, error.message]).toEqual(["bad-argument", expect.stringContaining(message)]);
  expect(error.stack).not.toContain("hunter");
});

it("refuses to turn off the TLS that rediss:// asks for", () => {
  expect(() => readUrl("rediss://host?tls=false")).toThrow('"tls" two different values');
});

it("takes each number and boolean of ioredis's own defaults, as that type", () => {
  const isPlain = ([name, value]) => /number|boolean/.test(typeof value) && name !== "maxRetriesPerRequest";
  const defaults = Object.entries(Redis.defaultOptions).filter(isPlain);
  const { options } = readUrl(`redis://localhost?${new URLSearchParams(defaults)}`);
  expect(Object.keys(options).length).toBeGreaterThan(10);
  expect(Redis.defaultOptions).toMatchObject(options);
});
