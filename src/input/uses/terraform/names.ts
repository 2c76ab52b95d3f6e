import { providerAddress } from '../../../model/terraform-module.ts';
import type { Step } from '../../../values/hcl/formula.ts';
import { blocksOf } from '../../../values/hcl/index.ts';
import { fieldOf, fieldsOf, maxNesting, textAt, textOf, type Value } from '../../../values/tree.ts';
import type { Finds } from '../user-file.ts';
import { addressIn } from './blocks.ts';
import { within, type Part } from './flow.ts';
import { isRepeated, prefixes, settingOf, type Declaration, type Origin } from './folder.ts';

const otherRoots = new Set(['var', 'count', 'path', 'terraform', 'each', 'self', 'run']);

type Follow = (value: Value, origin: Origin) => Part[];

/** Tells what the names in one module stand for. */
export class Names {
  /** The names of the module that each `module` block leads to. */
  readonly callees = new Map<Declaration, Names>();
  /** See `Mention.ranges`. */
  readonly ranges = new Map<string, string>();
  readonly #finds: Finds;
  readonly #follow: Follow;
  readonly #byAddress = new Map<string, Declaration>();
  /** Locals and outputs, by `local.name` and `output.name`. */
  readonly #named = new Map<string, { value: Value; origin: Origin; parts?: Part[] }>();
  /** The source of each provider, by the name that the module gives it. */
  readonly #sources = new Map<string, string>();
  #depth = 0;

  constructor(declarations: Declaration[], finds: Finds, follow: Follow) {
    this.#finds = finds;
    this.#follow = follow;
    for (const declaration of declarations) {
      const { keyword, labels, body, origin, overrides } = declaration;
      this.#byAddress.set([keyword, ...labels].join('.'), declaration);
      for (const [name, value] of keyword === 'locals' ? fieldsOf(body) : [])
        this.#named.set(`local.${name}`, { value, origin });
      for (const it of keyword === 'output' ? [declaration, ...overrides] : []) {
        const value = fieldOf(it.body, 'value');
        if (value) this.#named.set(`output.${labels.join()}`, { value, origin: it.origin });
      }
      for (const required of keyword === 'terraform' ? blocksOf(body, 'required_providers', 0) : [])
        for (const [name, it] of fieldsOf(required.body)) {
          const [source, range] = [fieldOf(it, 'source'), fieldOf(it, 'version') ?? it].map(textOf);
          this.#sources.set(name, source ?? name);
          if (range) this.ranges.set(providerAddress({ name, source }), range);
        }
      const range = keyword === 'terraform' && textAt(body, 'required_version');
      if (range) this.ranges.set('terraform', range);
    }
  }

  /** Follows each local and output to the parts that it holds. */
  *followAll() {
    for (const [name, { value, origin }] of this.#named)
      yield {
        isOutput: name.startsWith('output.'),
        parts: this.#partsOf(name),
        origin,
        line: value.line,
      };
  }

  sourceOf(local: string): string | undefined {
    return this.#sources.get(local);
  }

  lookUp(root: string, steps: Step[]): [Part[], Step[]] {
    const [first] = steps;
    if (typeof first !== 'string' || otherRoots.has(root)) return [[], steps];
    if (root === 'local' || root === 'output')
      return [this.#partsOf(`${root}.${first}`), steps.slice(1)];
    if (root === 'module') {
      const call = this.#byAddress.get(`module.${first}`);
      const callee = call && this.callees.get(call);
      const outputs = callee ? callee.#outputs() : [];
      if (call?.callee) outputs.push({ at: [], symbol: call.callee, path: [] });
      return [call && isRepeated(call) ? within(undefined, outputs) : outputs, steps.slice(1)];
    }
    const keyword = prefixes.has(root) ? root : 'resource';
    const [type, name, ...rest] = prefixes.has(root) ? steps : [root, ...steps];
    if (typeof type !== 'string' || typeof name !== 'string') return [[], steps];
    const declaration = this.#byAddress.get(`${keyword}.${type}.${name}`);
    const parts = [this.partOf(keyword, type, declaration)];
    const isMany = declaration ? isRepeated(declaration) : typeof rest[0] === 'object';
    return [isMany ? within(undefined, parts) : parts, rest];
  }

  #outputs(): Part[] {
    const names = [...this.#named.keys()].filter((name) => name.startsWith('output.'));
    return names.flatMap((name) => within(name.slice('output.'.length), this.#partsOf(name)));
  }

  #partsOf(name: string): Part[] {
    const named = this.#named.get(name);
    if (!named || named.parts) return named?.parts ?? [];
    // Ends a circle of locals.
    named.parts = [];
    const { origin, value } = named;
    if (++this.#depth <= maxNesting) named.parts = this.#follow(value, origin);
    else
      this.#finds.unread({
        file: origin.file,
        place: `line ${value.line}`,
        message: `This ends a chain of over ${maxNesting} locals.`,
      });
    this.#depth--;
    return named.parts;
  }

  partOf(keyword: string, type: string, declaration?: Declaration): Part {
    const [implied = ''] = type.split('_');
    const [local = implied] = addressIn(declaration && settingOf(declaration, 'provider'));
    const provider = this.#sources.get(local) ?? (local === implied ? undefined : local);
    return {
      at: [],
      symbol: { tokens: [(prefixes.get(keyword) ?? '') + type], provider },
      path: [],
    };
  }

  nameOf(local: string): string {
    return this.#sources.get(local)?.split('/').at(-1) ?? local;
  }
}
