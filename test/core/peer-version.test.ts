import { expect, it } from "vitest";
import { checkPeerVersion, OLDEST_PEERS } from "../../src/core/peer-version.js";
import { manifest } from "../package/support.js";

it.each(["5.3.2", "5.3.10", "5.10.0", "6.0.0-beta.1", "10.0.0"])("takes ioredis %s", (version) => {
  expect(() => checkPeerVersion("ioredis", version)).not.toThrow();
});

it.each(["5.3.1", "5.2.9", "4.28.5"])("refuses ioredis %s", (version) => {
  expect(() => checkPeerVersion("ioredis", version)).toThrow(`ioredis 5.3.2 or later, but ${version} is installed`);
});

it("knows every peer, and leaves npm no version of one to object to", () => {
  const each = (value) => Object.fromEntries(Object.keys(OLDEST_PEERS).map((name) => [name, value]));
  expect(manifest.peerDependencies).toEqual(each("*"));
  expect(manifest.peerDependenciesMeta).toEqual(each({ optional: true }));
});
