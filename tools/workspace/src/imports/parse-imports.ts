// oxc-parser, because madge does not load beside TypeScript 7, and gives no lines.
import { parseSync, type ValueSpan, Visitor } from "oxc-parser";

export interface Import {
  specifier: string;
  line: number;
  /** Only a `static` import must have run before its importer does, so only those can form a cycle. */
  kind: "static" | "type" | "dynamic";
}

/** The imports, re-exports and `require` calls of a file, and its first syntax error, after which imports may be missing. */
export function parseImports(
  file: string,
  text: string,
): { imports: Import[]; error?: { line: number; text: string } } {
  const parsed = parseSync(file, text);
  const { module, errors } = parsed;
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const byOffset = new Map<number, Import>();
  function add({ value, start }: ValueSpan, kind: Import["kind"]): void {
    if (byOffset.get(start)?.kind !== "static") byOffset.set(start, { specifier: value, line: lineAt(start), kind });
  }

  for (const { moduleRequest, entries, start, end } of module.staticImports) {
    const onlyTypes =
      entries.length > 0 ? entries.every(({ isType }) => isType) : /^import\s+type\b/.test(text.slice(start, end));
    add(moduleRequest, onlyTypes ? "type" : "static");
  }
  for (const { moduleRequest, isType } of module.staticExports.flatMap(({ entries }) => entries)) {
    // `import type { A }` followed by `export { A }` is listed here again, as if it were a value.
    const known =
      moduleRequest && module.staticImports.some((each) => each.moduleRequest.start === moduleRequest.start);
    if (moduleRequest && !known) add(moduleRequest, isType ? "type" : "static");
  }
  for (const { moduleRequest: span } of module.dynamicImports) {
    const value = /^(["'`])([^"'`$]*)\1$/.exec(text.slice(span.start, span.end))?.[2];
    if (value) add({ value, start: span.start, end: span.end }, "dynamic");
  }
  // Reading the whole syntax tree is slow, and few files need it.
  if (/\brequire\s*\(/.test(text)) {
    let depth = 0;
    const [enter, leave] = [() => void depth++, () => void depth--];
    const functions = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];
    new Visitor({
      ...Object.fromEntries(
        functions.flatMap((type) => [
          [type, enter],
          [`${type}:exit`, leave],
        ]),
      ),
      CallExpression({ callee, arguments: [first] }) {
        if (callee.type !== "Identifier" || callee.name !== "require" || first?.type !== "Literal") return;
        add({ ...first, value: String(first.value) }, depth > 0 ? "dynamic" : "static");
      },
    }).visit(parsed.program);
  }

  const [error] = errors;
  return {
    imports: [...byOffset.values()].sort((a, b) => a.line - b.line),
    error: error && { line: lineAt(error.labels[0]?.start ?? 0), text: error.message },
  };
}
