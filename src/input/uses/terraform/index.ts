import { blocksOf, readHcl, readTemplate, type Block } from '../../../values/hcl/index.ts';
import {
  itemOf,
  referentsIn,
  type Call,
  type Reference,
  type Scope,
} from '../../../values/hcl/references.ts';
import { HclFault } from '../../../values/hcl/scanner.ts';
import type { Mention } from '../../../values/mention.ts';
import {
  childrenOf,
  fieldOf,
  fieldsOf,
  itemsOf,
  pathValue,
  textOf,
  type Value,
} from '../../../values/tree.ts';
import { sections } from '../../readers/terraform/release.ts';
import { documentsIn, type Finds, type UserFile } from '../user-file.ts';
import { argumentsOf } from './blocks.ts';

/** The start of a token, by the keyword of its block. */
const prefixes = new Map(sections.map(({ prefix }) => [prefix.slice(0, -1) || 'resource', prefix]));
/** These name objects, and read nothing of them. */
const addressKeys = new Set(['depends_on', 'provider', 'providers', 'lifecycle', 'dynamic']);

/** Reads the files of one module, and gives the paths of the local modules that it calls. */
export function readModule(files: UserFile[], finds: Finds): string[] {
  const parsed = files.flatMap((file) => parseFile(file, finds));
  const settings = parsed.flatMap(({ body }) => blocksOf(body, 'terraform', 0));
  const providers = new Map(
    settings
      .flatMap(({ body }) => blocksOf(body, 'required_providers', 0))
      .flatMap(({ body }) => fieldsOf(body))
      .map(([local, it]) => [local, textOf(fieldOf(it, 'source'))?.split('/').at(-1) ?? local]),
  );
  for (const { body, origin } of parsed) new FileReader(origin, providers, finds).read(body);

  return parsed.flatMap(({ body, origin }) =>
    blocksOf(body, 'module', 1).flatMap(({ body: call }) => {
      const source = textOf(fieldOf(call, 'source')) ?? '';
      if (/^\.\.?(?:\/|$)/.test(source)) return source;
      finds.note({
        file: origin.file,
        place: `line ${call.line}`,
        message: 'This module comes from elsewhere, and is not followed.',
        hint: 'Run `terraform init`, and add `--used-in .terraform/modules`.',
      });
      return [];
    }),
  );
}

type Origin = Pick<Mention, 'file' | 'form'>;

function parseFile(file: UserFile, finds: Finds) {
  const isJson = /\.json$/i.test(file.label) || /^\s*[{[]/.test(file.text);
  const origin: Origin = { file: file.label, form: isJson ? 'data' : 'hcl' };
  function attempt(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof HclFault)) throw error;
      finds.unread({ file: file.label, place: `line ${error.line}`, message: error.message });
      return { kind: 'hole', line: error.line };
    }
  }
  const asTemplate = (text: string, line: number) =>
    /(?<!\$)\$\{|(?<!%)%\{/.test(text) ? attempt(() => readTemplate(text, line)) : undefined;
  const bodies = isJson
    ? documentsIn(file, finds, asTemplate)
    : [attempt(() => readHcl(file.text))];
  return bodies.map((body) => ({ body, origin }));
}

class FileReader {
  readonly #origin: Origin;
  /** The name of each provider, by the name that the module gives it. */
  readonly #providers: Map<string, string>;
  readonly #finds: Finds;

  constructor(origin: Origin, providers: Map<string, string>, finds: Finds) {
    this.#origin = origin;
    this.#providers = providers;
    this.#finds = finds;
  }

  read(body: Value): void {
    for (const [keyword, value] of fieldsOf(body)) {
      const prefix = prefixes.get(keyword);
      if (prefix !== undefined) {
        for (const block of blocksOf(body, keyword, 2)) this.#object(keyword, prefix, block);
      } else if (keyword === 'provider') {
        for (const { labels, body: settings } of blocksOf(body, keyword, 1)) {
          const token = `provider.${this.#provider(labels[0])}`;
          this.#add(token, 'sets', argumentsOf(settings, keyword));
          this.#references(settings, new Map());
        }
      } else if (keyword === 'check') {
        for (const check of blocksOf(body, keyword, 1)) this.read(check.body);
      } else if (keyword === 'import') {
        for (const block of blocksOf(body, keyword, 0)) this.#import(block.body);
      } else if (keyword === 'module' || keyword === 'output') {
        for (const block of blocksOf(body, keyword, 1)) this.#body(block.body, new Map(), 'each');
      } else if (!['moved', 'removed', 'terraform'].includes(keyword)) {
        this.#references(value, new Map());
      }
    }
  }

  #object(keyword: string, prefix: string, { labels: [type = ''], body }: Block): void {
    const token = prefix + type;
    const value = argumentsOf(body, keyword);
    // An override is merged into a block of another file.
    if (value.kind === 'object' && /(?:^|[/_])override\.\w+(?:\.json)?$/.test(this.#origin.file))
      value.isOpen = true;
    this.#add(token, 'sets', value, body.line);

    const self = token.split('.').concat('self');
    const scope = this.#body(body, new Map([['self', self]]), 'each');
    for (const [key, rule] of blocksOf(body, 'lifecycle', 0).flatMap((it) => fieldsOf(it.body))) {
      for (const item of key === 'ignore_changes' ? itemsOf(rule) : []) {
        const steps = referentsIn(item)?.whole?.steps ?? textOf(item)?.split(/[.[]/, 1) ?? [];
        this.#read({ steps: [...self, ...steps], line: item.line, isShallow: true }, new Map());
      }
      if (key !== 'ignore_changes') this.#references(rule, scope, key === 'replace_triggered_by');
    }
  }

  /** Finds the references in a block, whose `for_each` names its items by `iterator`. */
  #body(body: Value, outer: Scope, iterator?: string): Scope {
    const source = iterator ? referentsIn(fieldOf(body, 'for_each'))?.whole : undefined;
    const item = source ? expand(itemOf(source), outer) : [];
    const scope = iterator ? new Map(outer).set(iterator, item) : outer;
    for (const [key, value] of fieldsOf(body)) {
      if (!addressKeys.has(key)) this.#references(value, key === 'for_each' ? outer : scope);
    }
    this.#dynamicBlocks(body, scope);
    return scope;
  }

  #dynamicBlocks(holder: Value, scope: Scope): void {
    for (const { labels, body } of blocksOf(holder, 'dynamic', 1)) {
      const named = fieldOf(body, 'iterator');
      this.#body(body, scope, referentsIn(named)?.whole?.steps[0] ?? textOf(named) ?? labels[0]);
    }
  }

  #references(value: Value, scope: Scope, isShallow = false): void {
    const { references = [], calls = [] } = referentsIn(value) ?? {};
    for (const reference of references) this.#read({ isShallow, ...reference }, scope);
    for (const call of calls) this.#call(call);
    const dynamic = fieldOf(value, 'dynamic');
    const isBlock = dynamic?.kind === 'list' || dynamic?.kind === 'object';
    if (isBlock) this.#dynamicBlocks(value, scope);
    for (const child of childrenOf(value))
      if (!isBlock || child !== dynamic) this.#references(child, scope, isShallow);
  }

  #read({ steps, line, isShallow }: Reference, scope: Scope): void {
    const { token, path } = addressOf(expand(steps, scope));
    const end: Value = isShallow ? { kind: 'list', line, items: [] } : { kind: 'hole', line };
    if (token) this.#add(token, 'reads', pathValue(path, end));
  }

  #call({ name, given }: Call): void {
    const { line } = given;
    const [, provider, entry = ''] = name.split('::');
    const token = `provider::${this.#provider(provider)}::${entry}`;
    this.#add(token, 'sets', given, line, true);
    this.#add(token, 'reads', { kind: 'hole', line }, line, true);
  }

  #import(body: Value): void {
    const [to, identity] = ['to', 'identity'].map((key) => fieldOf(body, key));
    const steps = referentsIn(to)?.whole?.steps ?? textOf(to)?.split('.') ?? [];
    const { token } = addressOf(steps);
    if (token && identity) this.#add(token, 'looksUp', identity);
    for (const [key, value] of fieldsOf(body)) if (key !== 'to') this.#references(value, new Map());
  }

  #provider(local = ''): string {
    return this.#providers.get(local) ?? local;
  }

  #add(token: string, role: Mention['role'], value: Value, line = value.line, isFunction = false) {
    this.#finds.mention({ ...this.#origin, tokens: [token], isFunction, role, value, line });
  }
}

/** Replaces `self`, and the `value` of an iterator, with what they stand for. */
function expand(steps: Reference['steps'], scope: Scope): Reference['steps'] {
  const [root = '', second, ...rest] = steps;
  const meant = scope.get(root);
  if (!meant) return steps;
  if (root === 'self') return [...meant, ...steps.slice(1)];
  return second === 'key' || meant.length === 0 ? [] : [...meant, ...rest];
}

/** Splits `data.tls_certificate.site[0].url` into a token and the path within its objects. */
function addressOf(steps: Reference['steps']): { token?: string; path: Reference['steps'] } {
  const prefix = prefixes.get(steps[0] ?? '');
  const [type, name, ...path] = prefix === undefined ? steps : steps.slice(1);
  const isAddress = type && name && !['var', 'local', 'module', 'count', 'path'].includes(type);
  // The first index picks one of the resource's instances.
  const own = path[0] === undefined ? path.slice(1) : path;
  return { token: isAddress ? (prefix ?? '') + type : undefined, path: own };
}
