import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { format } from "prettier";
import { createGame, presetNames } from "tilefall";
import ts from "typescript";
import { expect, it } from "vitest";
import { problemsOf } from "../../src/core/schema.js";
import { fullKit } from "../../src/levels/built-in.js";
import { levelSchema } from "../../src/levels/level-schema.js";

/** The validator's own schema, with each field's comment from `FullLevel` for editors to show. */
function publishedSchema() {
  const schema = JSON.parse(
    JSON.stringify(levelSchema(fullKit()), (key, value) => (key === "isLimit" ? undefined : value)),
  );
  const types = ts.createSourceFile("level.ts", readFileSync("src/api/level.ts", "utf8"), ts.ScriptTarget.Latest, true);
  for (const { name, jsDoc } of types.statements.find((node) => node.name?.text === "FullLevel").members) {
    schema.properties[name.text] = { description: jsDoc?.[0].comment, ...schema.properties[name.text] };
  }
  // A mechanic may bring an input, so only a level that names none is held to the built-in ones.
  const { enum: examples, ...input } = schema.properties.input;
  schema.properties.input = { ...input, type: ["string"], examples };
  const builtIn = { if: { required: ["mechanics"] }, else: { properties: { input: { enum: examples } } } };
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "tilefall level", ...schema, ...builtIn };
}

const isValid = new Ajv({ allowUnionTypes: true }).compile(publishedSchema());

it("is published as level.schema.json", async () => {
  const text = await format(JSON.stringify(publishedSchema()), { parser: "json", printWidth: 120 });
  await expect(text).toMatchFileSnapshot("../../level.schema.json");
});

it("accepts every example level, and every preset filled in", () => {
  const files = readdirSync("examples/levels").filter((name) => name.endsWith(".json"));
  const levels = [
    ...files.map((name) => JSON.parse(readFileSync(`examples/levels/${name}`, "utf8"))),
    ...presetNames.map((preset) => createGame({ preset }).level),
  ];
  expect(levels.filter((level) => !isValid(level))).toEqual([]);
});

it("accepts an input that is not built in only beside mechanics", () => {
  const level = { preset: "saga", input: "hexic" };
  expect([isValid(level), isValid({ ...level, mechanics: ["hexic"] })]).toEqual([false, true]);
});

it("means to another validator what it means to ours", () => {
  const leaf = fc.constantFrom(null, true, -1, 0, 1, 2, 2.5, 9, 129, 1e10, "", "swap", "all", "row", "AB/BA");
  const key = fc.constantFrom("width", "height", "line", "square", "kind", "figure", "count", "rows", "legend", "x");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value"), { maxKeys: 2, noNullPrototype: true }),
    ),
  }));
  const field = fc.constantFrom(...Object.keys(levelSchema(fullKit()).properties), "colours");
  fc.assert(
    fc.property(field, value, (name, given) => {
      const level = { preset: "saga", [name]: given };
      expect(problemsOf(levelSchema(fullKit()), level, "the level").length === 0).toBe(isValid(level));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
