import { expect, it } from "vitest";
import { withoutPasswords } from "../../src/cli/redis-url.js";
import { folder } from "./support.js";

it.each([
  ["unknown option '--reddis=redis://:a@b/c d@host:1'", "unknown option '--reddis=redis://***@host:1'"],
  ["cannot read rediss://me:secret@host: no", "cannot read rediss://***@host: no"],
  ["'redis://host?db=1&password=secret'", "'redis://host?db=1&password=***'"],
  ["'redis://host?password=a&b@c'd' is invalid", "'redis://host?password=***' is invalid"],
  ["cannot read redis://host?sentinelPassword=secret: no", "cannot read redis://host?sentinelPassword=***: no"],
  ["cannot read me@work/redis.json", "cannot read me@work/redis.json"],
])("prints %s as %s", (text, safe) => expect(withoutPasswords(text)).toBe(safe));

it.each([
  ["worker", "--reddis=redis://:hunter2@127.0.0.1:1"],
  ["playtest", "saga", "redis://:hunter2@127.0.0.1:1"],
  ["playtest", "saga", "--threads", "redis://:hunter2@127.0.0.1:1"],
])("keeps the password out of the answer to %s %s", (...args) => {
  const { status, stdout, stderr } = folder().tilefall(...args);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("redis://***@127.0.0.1")]);
});
