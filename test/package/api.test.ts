import ts from "typescript";
import { expect, it } from "vitest";
import { entryPoints } from "./support.js";

const program = ts.createProgram(
  entryPoints.map(({ types }) => types),
  { module: ts.ModuleKind.Node16, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function exportsOf(types) {
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
    .map((symbol) => ({
      name: symbol.name,
      target: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function print(declaration) {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^declare /, "");
}

it("has the API of the committed report", async () => {
  const sections = entryPoints.map(({ name, types }) =>
    [`// ${name}`, ...exportsOf(types).flatMap(({ target }) => target.declarations.map(print))].join("\n\n"),
  );
  await expect(`${sections.join("\n\n")}\n`).toMatchFileSnapshot("../../api-report.txt");
});

it("documents every export", () => {
  const bare = entryPoints.flatMap(({ types }) =>
    exportsOf(types).filter(({ target }) => target.getDocumentationComment(checker).length === 0),
  );
  expect(bare.map(({ name }) => name)).toEqual([]);
});
