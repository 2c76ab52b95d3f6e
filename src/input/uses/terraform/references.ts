import { plainLiteral, plainReference, type SyntaxNode } from './syntax.ts';

/** A name and what follows it, such as `aws_vpc.main[0].id`. A missing step is an index. */
export interface Reference {
  steps: (string | undefined)[];
  line: number;
  /** Its items are only counted, or are read through another name. */
  isShallow?: boolean;
}

/** What an expression refers to. */
export interface Referents {
  references: Reference[];
  /** Of the functions that providers define. */
  calls: SyntaxNode[];
  /** Set where the expression is one reference and nothing else. */
  whole?: Reference;
}

/** The steps that each local name stands for: none, if it is no part of a resource. */
export type Scope = ReadonlyMap<string, Reference['steps']>;

const shallowFunctions = new Set(['length', 'keys']);
const steps = new Set(['get_attr', 'index', 'splat', 'attr_splat', 'full_splat']);

export function referentsOf(expression: SyntaxNode): Referents {
  const found: Referents = { references: [], calls: [] };
  /** The reference that a step continues, if the step starts where that ends. */
  let open: { reference: Reference; end: number } | undefined;

  function begin(node: SyntaxNode, scope: Scope): Reference {
    const reference = { steps: resolve(node.text.split('.'), scope), line: node.line };
    found.references.push(reference);
    open = { reference, end: node.start + node.text.length };
    return reference;
  }

  function extend(node: SyntaxNode, scope: Scope): void {
    const gap =
      open && expression.text.slice(open.end - expression.start, node.start - expression.start);
    const reference = gap?.trim() === '' ? open?.reference : undefined;
    const end = node.start + node.text.length;
    if (node.type === 'get_attr') reference?.steps.push(node.text.slice(1).trim());
    else if (node.type !== 'splat') reference?.steps.push(undefined);
    // The steps after a splat are its children.
    const [first] = node.type === 'index' ? [] : node.children;
    open = reference && { reference, end: first?.start ?? end };
    for (const child of node.children) visit(child, scope);
    open = reference && { reference, end };
  }

  /** Gives the reference that the node is, if it is no more than that. */
  function visit(node: SyntaxNode, scope: Scope): Reference | undefined {
    const { type, text, children } = node;
    const [first, ...rest] = children;
    if (steps.has(type)) extend(node, scope);
    else if (type === 'variable_expr' || (type === 'expression' && !first)) {
      if (!plainLiteral.test(text) && plainReference.test(text)) return begin(node, scope);
    } else if (first && /^(?:for_intro|template_for_start)$/.test(first.type)) {
      const inner = loopScope(first, scope);
      for (const child of rest) visit(child, inner);
    } else if (type === 'object_elem' && first && !first.text.includes('.')) {
      for (const child of rest) visit(child, scope);
    } else {
      if (type === 'function_call' && first?.text.startsWith('provider::')) found.calls.push(node);
      const isShallow = type === 'function_call' && shallowFunctions.has(first?.text ?? '');
      const parts = isShallow ? rest.flatMap((it) => it.children) : children;
      const [reference] = parts.map((child) => visit(child, scope));
      if (reference && isShallow) reference.isShallow = true;
      if (type === 'expression' && rest.every((it) => steps.has(it.type))) return reference;
    }
    return undefined;
  }

  /** In `for key, item in list`, `item.name` reads `list[…].name`. */
  function loopScope({ children }: SyntaxNode, scope: Scope): Scope {
    const names = children.filter(({ type }) => type === 'identifier').map(({ text }) => text);
    const source = children.find(({ type }) => type === 'expression');
    const list = source && visit(source, scope);
    const inner = new Map([...scope, ...names.map((name): [string, []] => [name, []])]);
    if (list) inner.set(names.at(-1) ?? '', itemOf(list));
    return inner;
  }

  found.whole = visit(expression, new Map());
  return found;
}

/** The steps to an item of a collection, which is from then on read through its items. */
export function itemOf(collection: Reference): Reference['steps'] {
  collection.isShallow = true;
  return [...collection.steps, undefined];
}

function resolve([root, ...rest]: Reference['steps'], scope: Scope): Reference['steps'] {
  const meant = scope.get(root ?? '');
  return meant ? [...(meant.length > 0 ? meant : [undefined]), ...rest] : [root, ...rest];
}
