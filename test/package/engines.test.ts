import { readFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { expect, it } from "vitest";
import { manifest, root } from "./support.js";

it("promises no Node that a package which it needs at run time excludes", () => {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const isPeer = (path) => path.replace("node_modules/", "") in manifest.peerDependencies;
  const needed = Object.entries(packages).filter(([path, { dev }]) => path !== "" && (!dev || isPeer(path)));
  expect(needed.map(([path]) => path)).toEqual(
    expect.arrayContaining(Object.keys(manifest.dependencies).map((name) => `node_modules/${name}`)),
  );
  const stricter = needed.filter(([, { engines }]) => !subset(manifest.engines.node, engines?.node ?? "*"));
  expect(stricter.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
