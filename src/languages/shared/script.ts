import type { Example, Field, Value } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import { ensure } from '../../model/maps.ts';
import type { JsonValue } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol, ProviderFunction } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import { call, list, literal, type Expression } from './expression.ts';
import { paragraphs } from './layout.ts';
import { externalMember } from './members.ts';
import { Prerequisites, variableNamer, type Dependency, type Setting } from './prerequisites.ts';
import { hasResult } from './signatures.ts';

/** Where the programs of TypeScript and Python, which are built alike, differ. */
export interface ScriptLanguage {
  syntax: string;
  reserved: Set<string>;
  /** What goes before a class to make an instance of it. */
  construct: string;
  absent: string;
  pulumi: { package: string; assetModule: string };
  names: {
    packageName(release: Release): string;
    defaultPackageName(provider: string): string;
    importAlias(provider: string): string;
    modulePath(release: Release, module: string): string;
    defaultModulePath(module: string): string;
    symbolName(symbol: ApiSymbol): string;
  };
  variableName(wanted: string): string;
  /** How many levels of a symbol's values accept an `Output`. */
  outputDepth(symbol: ApiSymbol): number;
  path(alias: string, module: string, name: string): string;
  importLine(source: string, alias: string): string;
  statement(value: Expression, variable?: string): string;
  getter(setting: Setting): string;
  json(value: JsonValue): Expression;
  map(entries: [string, Expression][]): Expression;
  /** `user` is the resource or function that takes the value, which may decide its class. */
  named(script: Script, value: Value & { kind: 'enum' | 'object' }, user: ApiSymbol): Expression;
  creation(
    script: Script,
    callee: string,
    name: string,
    fields: Field[],
    user: ApiSymbol,
  ): Expression;
  invocation(script: Script, entry: ProviderFunction): Expression;
}

/** A Pulumi program while it is written. It gathers the imports that its code needs. */
export class Script {
  readonly release: Release;
  readonly example: Example;
  readonly needs: Prerequisites;
  readonly #language: ScriptLanguage;
  readonly #unique: (wanted: string) => string;
  readonly #aliases = new Map<string, string>();
  readonly #variables: Record<'alias' | 'config' | 'result', string>;

  constructor(release: Release, example: Example, language: ScriptLanguage) {
    this.release = release;
    this.example = example;
    this.#language = language;
    this.#unique = variableNamer(language.reserved);
    const variable = (wanted: string) => this.#unique(language.variableName(wanted));
    const alias = this.#aliasOf(language.names.packageName(release), release.name);
    this.#variables = { alias, config: variable('config'), result: variable(example.name) };
    this.needs = new Prerequisites(
      release,
      example,
      variable,
      language.outputDepth(example.symbol),
    );
  }

  write(): Snippet {
    const language = this.#language;
    const { config, result } = this.#variables;
    const { symbol, name, fields } = this.example;
    const settings = this.needs.settings.map((it) =>
      language.statement(call(`${config}.${language.getter(it)}`, [literal(it.key)]), it.variable),
    );
    if (settings.length > 0) settings.unshift(language.statement(this.#pulumi('Config'), config));
    const body = paragraphs(
      settings,
      this.needs.dependencies.map((it) => language.statement(this.#resource(it), it.variable)),
      symbol.kind === 'function'
        ? language.statement(
            language.invocation(this, symbol),
            hasResult(symbol) ? result : undefined,
          )
        : language.statement(this.#resource({ target: symbol, variable: name, fields }), result),
    );
    const imports = [...this.#aliases].map(([source, alias]) => language.importLine(source, alias));
    return { syntax: language.syntax, code: paragraphs(imports.sort(), body) };
  }

  /** A name in the release's own SDK. */
  own(module: string, name: string): string {
    const path = this.#language.names.modulePath(this.release, module);
    return this.#language.path(this.#variables.alias, path, name);
  }

  expression(value: Value, user: ApiSymbol): Expression {
    const language = this.#language;
    switch (value.kind) {
      case 'scalar':
      case 'json':
        return language.json(value.value);
      case 'list':
        return list(value.items.map((item) => this.expression(item, user)));
      case 'map':
        return language.map(value.entries.map(([key, it]) => [key, this.expression(it, user)]));
      case 'enum':
      case 'object':
        return language.named(this, value, user);
      case 'asset':
      case 'archive':
        return this.#pulumi(
          `${language.pulumi.assetModule}File${upperFirst(value.kind)}`,
          value.path,
        );
      default:
        return this.needs.variables.get(value) ?? language.absent;
    }
  }

  #resource({ variable, target, id, fields }: Dependency): Expression {
    const type = this.#classOf(target);
    if (id !== undefined) return call(`${type}.get`, [literal(variable), literal(id)]);
    const user = target.kind === 'external' ? this.example.symbol : target;
    return this.#language.creation(this, this.#language.construct + type, variable, fields, user);
  }

  #classOf(target: Dependency['target']): string {
    const { names } = this.#language;
    if (target.kind !== 'external') return this.own(target.module, names.symbolName(target));
    const { provider, module, name } = externalMember(target);
    const alias =
      provider === this.release.name
        ? this.#variables.alias
        : this.#aliasOf(names.defaultPackageName(provider), provider);
    return this.#language.path(alias, names.defaultModulePath(module), name);
  }

  #aliasOf(source: string, provider: string): string {
    return ensure(this.#aliases, source, () =>
      this.#unique(this.#language.names.importAlias(provider)),
    );
  }

  /** An instance of one of Pulumi's own classes. */
  #pulumi(member: string, ...texts: string[]): Expression {
    this.#aliases.set(this.#language.pulumi.package, 'pulumi');
    return call(`${this.#language.construct}pulumi.${member}`, texts.map(literal));
  }
}
