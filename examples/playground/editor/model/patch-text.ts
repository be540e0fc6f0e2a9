// Carries an edit into a level's text. What the edit does not touch stays as it was typed, and no comment is dropped.
import { getNodeValue, parseTree, type Node } from "jsonc-parser";
import { align } from "./align.js";
import { isList, isRecord, same, valueAt } from "./schema.js";

/** An item of a list or a field of a record, as text. */
interface Entry {
  /** The lines above it, and its indentation. */
  readonly above: string;
  readonly body: string;
  /** The comment that ends its line. */
  readonly beside: string;
}

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const COMMENT_OR_STRING = new RegExp(String.raw`${COMMENT}|"(?:\\.|[^"\\])*"`, "g");
const COMMENT_OR_COMMA = new RegExp(`${COMMENT}|,`, "g");
const REST_OF_LINE = new RegExp(String.raw`^(?:[ \t]|${COMMENT})*`);

export const commentsIn = (text: string): string[] =>
  (text.match(COMMENT_OR_STRING) ?? []).filter((found) => found.startsWith("/"));

const endOf = ({ offset, length }: Node): number => offset + length;

const indentAt = (text: string, { offset }: Node): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";

const format = (value: unknown, indent: string): string =>
  JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);

/** Splits what lies between two entries into what ends the first one's line, and the rest. The comma goes. */
function splitGap(gap: string): [beside: string, above: string] {
  const bare = gap.replace(COMMENT_OR_COMMA, (found) => (found === "," ? "" : found));
  const beside = REST_OF_LINE.exec(bare)?.[0].trimEnd() ?? "";
  return [beside, bare.slice(beside.length)];
}

/** Joins texts, and begins a new line where one would otherwise fall into a comment that ends the one before. */
function joined(texts: readonly string[], indent: string): string {
  const parts = texts.filter(Boolean);
  const endsInComment = (part = ""): boolean =>
    commentsIn(part).some((one) => one.startsWith("//") && part.endsWith(one));
  return parts
    .map((part, at) => (endsInComment(parts[at - 1]) && !/^[ \t]*[\r\n]/.test(part) ? `\n${indent}${part}` : part))
    .join("");
}

/** The keys or items that a record or a list is to have, each with the index of the entry that it has now. */
function planOf({ children = [] }: Node, value: object): { key: string | number; source: number | undefined }[] {
  if (isList(value)) return align(children.map(getNodeValue), value).map((source, key) => ({ key, source }));
  // Of two fields with one name, the last counts.
  const names = children.map((field) => String(field.children?.[0]?.value));
  const kept = names.flatMap((key, source) =>
    Object.hasOwn(value, key) && names.lastIndexOf(key) === source ? { key, source } : [],
  );
  const added = Object.keys(value).filter((key) => !names.includes(key));
  return [...kept, ...added.map((key) => ({ key, source: undefined }))];
}

function patchEntries(text: string, node: Node, value: object): string {
  const { children = [] } = node;
  const outer = indentAt(text, node);
  const gaps = [node.offset + 1, ...children.map(endOf)].map((start, at) =>
    text.slice(start, children[at]?.offset ?? endOf(node) - 1),
  );
  const parts = gaps.map(splitGap);
  const entries = children.map((child, at): Entry => {
    return {
      above: parts[at]?.[1] ?? "",
      body: text.slice(child.offset, endOf(child)),
      beside: parts[at + 1]?.[0] ?? "",
    };
  });
  const last = children.at(-1);
  const isOnOneLine = last !== undefined && !gaps.join("").includes("\n");
  const indent = last && entries.at(-1)?.above.includes("\n") ? indentAt(text, last) : `${outer}  `;
  const lineBreak = isOnOneLine ? " " : `\n${indent}`;

  function entryFor({ key, source = -1 }: ReturnType<typeof planOf>[number]): Entry {
    const [item, child, entry] = [valueAt(value, [key]), children[source], entries[source]];
    if (!child || !entry) {
      const name = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
      return { above: lineBreak, body: name + format(item, isOnOneLine ? outer : indent), beside: "" };
    }
    const inner = child.type === "property" ? (child.children?.[1] ?? child) : child;
    return { ...entry, body: text.slice(child.offset, inner.offset) + patchNode(text, inner, item) };
  }

  const plan = planOf(node, value);
  const hasLastComma = gaps.at(-1)?.match(COMMENT_OR_COMMA)?.includes(",");
  const staying = new Set(plan.map(({ source }) => source));

  /** The comments of the entries that go, from just before an index. */
  function orphansBefore(index = 0): string[] {
    const before = entries.slice(0, index);
    return before
      .slice(before.findLastIndex((_, at) => staying.has(at)) + 1)
      .flatMap(({ above, body, beside }) => [above, body, beside].flatMap(commentsIn))
      .map((comment) => lineBreak + comment);
  }

  const written = plan.flatMap((planned, at) => {
    const { above, body, beside } = entryFor(planned);
    return [...orphansBefore(planned.source), above, body + (at < plan.length - 1 || hasLastComma ? "," : ""), beside];
  });
  const orphans = orphansBefore(entries.length);
  const [opening = "", closing = ""] = [parts[0]?.[0], parts.at(-1)?.[1]];
  const end = last || closing || plan.length === 0 ? closing : `\n${outer}`;
  return joined([text.charAt(node.offset), opening, ...written, ...orphans, end, text.charAt(endOf(node) - 1)], indent);
}

function patchNode(text: string, node: Node, value: unknown): string {
  const typed = text.slice(node.offset, endOf(node));
  if (same(getNodeValue(node), value)) return typed;
  const hasEntries = node.type === "array" ? isList(value) : node.type === "object" && isRecord(value);
  if (hasEntries) return patchEntries(text, node, value as object);
  const indent = indentAt(text, node);
  return [...commentsIn(typed), format(value, indent)].join(`\n${indent}`);
}

/** Makes `text`, which must be JSON, say `value`. The comments of an entry move with it, and outlast its removal. */
export function patchText(text: string, value: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  return text.slice(0, root.offset) + patchNode(text, root, value) + text.slice(endOf(root));
}
