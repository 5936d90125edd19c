import { Environment, Interpreter, Template } from "@huggingface/jinja";
import { LIMITS } from "../limits.js";

/** The parts of the engine's syntax tree that are read here. */
interface Node {
  type: string;
  value?: unknown;
  computed?: boolean;
  object?: Node;
  property?: Node;
  operand?: Node;
  argument?: Node;
  left?: Node;
  right?: Node;
  test?: Node;
  condition?: Node;
  filter?: Node;
  callee?: Node;
  iterable?: Node;
  lhs?: Node;
  operator?: { value: string };
}

const GLOBALS = { true: true, false: false, none: null, True: true, False: false, None: null, range };

/** Throws if the template cannot be parsed. */
export function parseJinja(source: string): Node {
  return new Template(source).parsed;
}

/** Renders Jinja, with trim_blocks and lstrip_blocks. Unlike the engine alone, using a missing field is an error. */
export function renderJinja(source: string, fields: object): string {
  const program = parseJinja(source);
  const environment = new Environment();
  for (const [name, value] of Object.entries({ ...GLOBALS, ...fields })) {
    // A field may have the name of a built-in, such as `namespace`.
    environment.variables.delete(name);
    environment.set(name, value);
  }
  return String(new StrictInterpreter(environment, program).evaluate(program, environment).value);
}

class StrictInterpreter extends Interpreter {
  readonly #tested: Set<Node>;
  readonly #looped: Set<Node | undefined>;
  readonly #called: Set<Node | undefined>;
  #operations = 0;

  constructor(environment: unknown, program: Node) {
    super(environment);
    const nodes = [...nodesIn(program)];
    this.#tested = testedNodes(nodes);
    this.#called = new Set(nodes.map(({ callee }) => callee));
    this.#looped = new Set(nodes.flatMap(({ iterable }) => iterable?.lhs ?? iterable ?? []));
  }

  evaluate(node: Node | undefined, environment: unknown): { type: string; value: unknown } {
    const isField = node?.type === "Identifier" || node?.type === "MemberExpression";
    let result = super.evaluate(node, environment);
    // A missing `order.items` finds the built-in method of that name, which counts only where it is called.
    if (isField && typeof result.value === "function" && !this.#called.has(node))
      result = super.evaluate(undefined, environment);
    // A loop over plain text never comes back here, so it is charged for its items up front.
    this.#operations += this.#looped.has(node) && Array.isArray(result.value) ? result.value.length : 1;
    if (this.#operations > LIMITS.templateOperations) {
      throw new RangeError(`it takes more than ${LIMITS.templateOperations} operations.`);
    }
    if (
      node?.type === "BinaryExpression" &&
      Array.isArray(result.value) &&
      result.value.length > LIMITS.templateOperations
    ) {
      throw new RangeError(`it builds a list of more than ${LIMITS.templateOperations} items.`);
    }
    if (typeof result.value === "string" && result.value.length > LIMITS.templateOutput) {
      throw new RangeError(`its text is longer than ${LIMITS.templateOutput} characters.`);
    }
    if (isField && result.type === "UndefinedValue" && !this.#tested.has(node)) {
      const name = nameOf(node);
      throw new ReferenceError(`the field ${name} is missing. Supply it, or guard its use with {% if ${name} %}.`);
    }
    return result;
  }
}

/** The expressions that only ask whether a field is there: conditions, `is` tests, `default` and the left of `or`. */
function testedNodes(nodes: Node[]): Set<Node> {
  const tested = new Set<Node>();
  function mark(node: Node | undefined): void {
    if (!node) return;
    tested.add(node);
    if (node.type === "MemberExpression") mark(node.object);
    if (["and", "or", "not", "==", "!="].includes(node.operator?.value ?? "")) {
      for (const part of [node.left, node.right, node.argument]) mark(part);
    }
  }
  for (const node of nodes) {
    if (node.type === "TestExpression") mark(node.operand);
    else mark(node.test ?? node.condition);
    if (["default", "d"].includes(String((node.filter?.callee ?? node.filter)?.value))) mark(node.operand);
    if (node.operator?.value === "or") mark(node.left);
  }
  return tested;
}

function* nodesIn(part: unknown): Generator<Node> {
  if (typeof part !== "object" || part === null) return;
  yield part as Node;
  for (const child of part instanceof Map ? part.values() : Object.values(part)) yield* nodesIn(child);
}

function nameOf(node: Node): string {
  if (node.type !== "MemberExpression") return String(node.value ?? "…");
  const [object, property] = [nameOf(node.object!), nameOf(node.property!)];
  return node.computed ? `${object}[${property}]` : `${object}.${property}`;
}

function range(first: number, second?: number, step = 1): number[] {
  const [start, stop] = second === undefined ? [0, first] : [first, second];
  const length = Math.max(Math.ceil((stop - start) / step), 0);
  if (!(length <= LIMITS.templateOperations))
    throw new RangeError(`a range has more than ${LIMITS.templateOperations} items.`);
  return Array.from({ length }, (_, at) => start + at * step);
}
