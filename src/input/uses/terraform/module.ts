import { blocksOf } from '../../../values/hcl/index.ts';
import type { Mention } from '../../../values/mention.ts';
import {
  childrenOf,
  fieldOf,
  fieldsOf,
  holeAt,
  itemsOf,
  pathValue,
  type Value,
} from '../../../values/tree.ts';
import type { Finds } from '../user-file.ts';
import { addressIn, argumentsOf, typeIn } from './blocks.ts';
import { Flow, select, within, type Part, type Scope } from './flow.ts';
import {
  declarationsOf,
  layersOf,
  prefixes,
  settingOf,
  type Declaration,
  type Origin,
} from './folder.ts';
import { Names } from './names.ts';

/** These name objects, and read nothing of them. */
const addressKeys = new Set([
  'depends_on',
  'provider',
  'providers',
  'lifecycle',
  'for_each',
  'to',
  'expect_failures',
  'plan_options',
]);
const noScope: Scope = new Map();

/** Reports what one module sets and reads. */
export class Module {
  readonly declarations: Declaration[];
  readonly names: Names;
  readonly #finds: Finds;
  readonly #reads = new Map<
    string,
    { part: Part; origin: Origin; line: number; isShallow: boolean }
  >();

  constructor(declarations: Declaration[], finds: Finds) {
    this.declarations = declarations;
    this.#finds = finds;
    this.names = new Names(declarations, finds, (value, origin) =>
      this.#flow(origin).partsOf(value, noScope),
    );
  }

  /** What a module gives out is followed in its callers, if it has any. */
  read(isCalled: boolean): void {
    for (const { isOutput, parts, origin, line } of this.names.followAll())
      if (isOutput && !isCalled) this.#leave(parts, origin, line);
    this.readBlocks(this.declarations);
  }

  /** The blocks may be those of a test, which sees the names of its module. */
  readBlocks(declarations: Declaration[]): void {
    for (const declaration of declarations) this.#declaration(declaration);
    for (const { part, origin, line, isShallow } of this.#reads.values()) {
      const end: Value = isShallow ? { kind: 'list', line, items: [] } : holeAt(line);
      const { symbol, path } = part;
      this.#finds.mention({
        ...origin,
        ...symbol,
        role: 'reads',
        value: pathValue(path, end),
        line,
      });
    }
    this.#reads.clear();
  }

  #declaration(declaration: Declaration): void {
    const { keyword, labels, body, origin, overrides } = declaration;
    const [name = ''] = labels;
    if (['locals', 'moved', 'removed', 'terraform'].includes(keyword)) return;
    if (keyword === 'mock_provider')
      declarationsOf(body, origin).forEach((it) => this.#declaration(it));
    else if (/^(?:mock|override)_(?:resource|data)$/.test(keyword)) this.#standIn(declaration);
    else if (keyword === 'run') {
      for (const it of declarationsOf(body, origin))
        if (!['plan_options', 'module', 'providers'].includes(it.keyword)) this.#declaration(it);
    } else {
      const subject = prefixes.has(keyword)
        ? this.names.partOf(keyword, name, declaration)
        : undefined;
      const symbol = subject?.symbol ?? declaration.callee;
      if (symbol) this.#sets(declaration, symbol);
      if (keyword === 'provider')
        this.#sets(declaration, {
          tokens: [`provider.${this.names.nameOf(name)}`],
          provider: this.names.sourceOf(name),
        });
      if (keyword === 'import') this.#import(declaration);
      const collection = settingOf(declaration, 'for_each');
      const each = collection ? this.#itemOf(collection, noScope, origin) : [];
      const scope = new Map([
        ['each', each],
        ['self', subject ? [subject] : []],
      ]);
      for (const layer of layersOf(declaration)) this.#body(layer, scope);
      for (const layer of [{ body, origin }, ...overrides])
        this.#lifecycle(layer.body, scope, layer.origin);
    }
  }

  #sets(declaration: Declaration, symbol: Part['symbol']): void {
    const { keyword, labels, isPartial } = declaration;
    const object = (keyword === 'resource' ? labels : [keyword, ...labels]).join('.');
    for (const [at, { origin, body }] of layersOf(declaration).entries()) {
      const role = at > 0 || isPartial ? 'patches' : 'sets';
      const value = argumentsOf(body, keyword);
      this.#finds.mention({
        ...origin,
        ...symbol,
        ...(declaration.callee && { ranges: this.names.ranges }),
        object,
        role,
        value,
        line: body.line,
      });
    }
  }

  #body({ keyword, body, origin }: Declaration, scope: Scope): void {
    for (const [key, value] of fieldsOf(body)) {
      if (
        addressKeys.has(key) ||
        (keyword === 'output' && key === 'value') ||
        (keyword === 'check' && key === 'data')
      )
        continue;
      if (keyword === 'module')
        this.#leave(this.#flow(origin).partsOf(value, scope), origin, value.line);
      else if (key !== 'dynamic') this.#argument(value, scope, origin);
    }
    this.#dynamicBlocks(body, scope, origin);
  }

  #argument(value: Value, scope: Scope, origin: Origin): void {
    if (value.kind === 'hole') this.#flow(origin).use(value, scope);
    const dynamic = this.#dynamicBlocks(value, scope, origin) && fieldOf(value, 'dynamic');
    for (const child of childrenOf(value))
      if (child !== dynamic) this.#argument(child, scope, origin);
  }

  /** Tells whether there were any. */
  #dynamicBlocks(holder: Value, scope: Scope, origin: Origin): boolean {
    const blocks = blocksOf(holder, 'dynamic', 1);
    for (const { labels, body } of blocks) {
      const [name = labels.join()] = addressIn(fieldOf(body, 'iterator'));
      const inner = new Map(scope).set(
        name,
        this.#itemOf(fieldOf(body, 'for_each'), scope, origin),
      );
      for (const [key, value] of fieldsOf(body))
        if (key !== 'for_each' && key !== 'iterator') this.#argument(value, inner, origin);
    }
    return blocks.length > 0;
  }

  #itemOf(collection: Value | undefined, scope: Scope, origin: Origin): Part[] {
    return collection ? within('value', select(this.#flow(origin).partsOf(collection, scope))) : [];
  }

  #lifecycle(body: Value, scope: Scope, origin: Origin): void {
    for (const [key, rule] of blocksOf(body, 'lifecycle', 0).flatMap((it) => fieldsOf(it.body))) {
      if (key === 'replace_triggered_by') this.#flow(origin).partsOf(rule, scope);
      else if (key !== 'ignore_changes') this.#argument(rule, scope, origin);
      for (const item of key === 'ignore_changes' ? itemsOf(rule) : []) {
        const path = addressIn(item).map((step) => (step === '*' ? undefined : step));
        for (const self of scope.get('self') ?? [])
          this.#read({ ...self, path }, origin, item.line, true);
      }
    }
  }

  /** A mock or an override in a test gives values to attributes, also to computed ones. */
  #standIn({ keyword, labels, body, origin }: Declaration): void {
    const type = labels[0] ?? typeIn(fieldOf(body, 'target'));
    if (!type) return;
    const part = this.names.partOf(keyword.endsWith('data') ? 'data' : 'resource', type);
    for (const [key, { line }] of fieldsOf(fieldOf(body, 'defaults') ?? fieldOf(body, 'values')))
      this.#read({ ...part, path: [key] }, origin, line, true);
  }

  #import(declaration: Declaration): void {
    const { body, origin } = declaration;
    const [type, value] = [typeIn(fieldOf(body, 'to')), fieldOf(body, 'identity')];
    if (!type || !value) return;
    const { symbol } = this.names.partOf('resource', type, declaration);
    this.#finds.mention({
      ...origin,
      ...symbol,
      role: 'looksUp',
      value,
      line: value.line,
    });
  }

  #flow(origin: Origin): Flow {
    return new Flow({
      lookUp: (root, steps) => this.names.lookUp(root, steps),
      read: (part, line, isShallow) => this.#read(part, origin, line, isShallow),
      call: (name, given) => {
        const [mark, local = '', entry] = name.split('::');
        if (mark !== 'provider' || !entry) return;
        const { line } = given;
        const tokens = [`provider::${this.names.nameOf(local)}::${entry}`];
        const call: Omit<Mention, 'role' | 'value'> = { ...origin, tokens, isFunction: true, line };
        this.#finds.mention({ ...call, role: 'sets', value: given });
        this.#finds.mention({ ...call, role: 'reads', value: holeAt(line) });
      },
    });
  }

  #read(part: Part, origin: Origin, line: number, isShallow: boolean): void {
    if (isShallow && part.path.length === 0) return;
    const key = [origin.file, line, JSON.stringify(part.symbol), ...part.path].join('\n');
    if (!isShallow || !this.#reads.has(key))
      this.#reads.set(key, { part, origin, line, isShallow });
  }

  #leave(parts: Part[], { file }: Origin, line: number): void {
    for (const token of new Set(
      parts.filter(({ path }) => path.length === 0).map((it) => it.symbol.tokens[0] ?? ''),
    )) {
      const message = `A whole \`${token}\` leaves the module here. What is read of it outside is not followed.`;
      this.#finds.note(
        { file, place: `line ${line}`, message },
        `resource "${token.split('.').at(-1)}" "it" {`,
      );
    }
  }
}
