import type { Example, Field, Value } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol, ProviderFunction } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { ObjectType } from '../../model/types.ts';
import { call, list, literal, type Expression, type Item } from '../shared/expression.ts';
import { identifier, wordSet } from '../shared/identifiers.ts';
import { paragraphs } from '../shared/layout.ts';
import { externalMember } from '../shared/members.ts';
import {
  Prerequisites,
  variableNamer,
  type Dependency,
  type Setting,
} from '../shared/prerequisites.ts';
import { formsOf, hasResult } from '../shared/signatures.ts';
import { formAtSite } from '../shared/type-usage.ts';
import { dictionary, jsonLiteral, statement } from './layout.ts';
import {
  defaultModulePath,
  defaultPackageName,
  enumMemberName,
  importAlias,
  modulePath,
  packageName,
  propertyName,
  symbolName,
  typeName,
} from './names.ts';
import { snakeCase } from './snake-case.ts';

/** `snakeCase` sees to the keywords. */
const reserved = wordSet('pulumi');

const settingSuffixes: Record<Setting['type'], string> = {
  string: '',
  integer: '_int',
  number: '_float',
  boolean: '_bool',
  object: '_object',
};

export function pulumiExample(release: Release, example: Example): Snippet {
  const { symbol } = example;
  const unique = variableNamer(reserved);
  const nameVariable = (wanted: string) => unique(snakeCase(wanted));
  const alias = unique(importAlias(release.name));
  const [config, result] = [nameVariable('config'), nameVariable(example.name)];
  const needs = new Prerequisites(release, example, nameVariable, outputDepthOf(symbol));
  const aliases = new Map([[packageName(release), alias]]);

  function pulumi(member: string): string {
    aliases.set('pulumi', 'pulumi');
    return `pulumi.${member}`;
  }

  function own(module: string, name: string): string {
    return pathOf(alias, modulePath(release, module), name);
  }

  function classOf(target: Dependency['target']): string {
    if (target.kind !== 'external') return own(target.module, symbolName(target));
    const { provider, module, name } = externalMember(target);
    const source = provider === release.name ? packageName(release) : defaultPackageName(provider);
    const external = aliases.get(source) ?? unique(importAlias(provider));
    aliases.set(source, external);
    return pathOf(external, defaultModulePath(module), name);
  }

  /** `user` is the resource or function that takes the value, which decides its classes. */
  function expressionOf(value: Value, user: ApiSymbol): Expression {
    switch (value.kind) {
      case 'scalar':
      case 'json':
        return jsonLiteral(value.value);
      case 'enum': {
        const { enumType, enumMember } = value;
        const type = own(enumType.module, typeName(release, enumType, 'args'));
        return `${type}.${enumMemberName(enumType, enumMember)}`;
      }
      case 'list':
        return list(value.items.map((item) => expressionOf(item, user)));
      case 'map':
        return dictionary(value.entries.map(([key, entry]) => [key, expressionOf(entry, user)]));
      case 'object': {
        const { objectType, fields } = value;
        const form = formAtSite(release, objectType, { owner: user, side: 'input' });
        const callee = own(objectType.module, typeName(release, objectType, form));
        return call(callee, [], keywordsOf(fields, user, objectType));
      }
      case 'asset':
      case 'archive':
        return call(pulumi(`File${upperFirst(value.kind)}`), [literal(value.path)]);
      default:
        return needs.variables.get(value) ?? 'None';
    }
  }

  function keywordsOf(fields: Field[], user: ApiSymbol, type?: ObjectType): Item[] {
    return fields.map(({ property, value }) => ({
      label: `${propertyName(property, { owner: type ?? user, side: 'input' })}=`,
      value: expressionOf(value, user),
    }));
  }

  function creation(target: Dependency['target'], name: string, fields: Field[]): Expression {
    const keywords = target.kind === 'external' ? [] : keywordsOf(fields, target);
    return call(classOf(target), [literal(name)], keywords);
  }

  function invocation(entry: ProviderFunction): string {
    const passesOutput = needs.settings.some(({ isPlain }) => !isPlain);
    const suffix = entry.outputFormOnly || passesOutput ? '_output' : '';
    const callee = own(entry.module, symbolName(entry) + suffix);
    const keywords = keywordsOf(example.fields, entry);
    return statement(call(callee, [], keywords), hasResult(entry) ? result : undefined);
  }

  function reading({ key, variable, type, isPlain }: Setting): string {
    const method = `require${isPlain ? '' : '_secret'}${settingSuffixes[type]}`;
    return statement(call(`${config}.${method}`, [literal(key)]), variable);
  }

  function declaration({ variable, target, id, fields }: Dependency): string {
    if (id === undefined) return statement(creation(target, variable, fields), variable);
    return statement(call(`${classOf(target)}.get`, [literal(variable), literal(id)]), variable);
  }

  const settings = needs.settings.map(reading);
  if (settings.length > 0) settings.unshift(`${config} = ${pulumi('Config')}()`);
  const body = paragraphs(
    settings,
    needs.dependencies.map(declaration),
    symbol.kind === 'function'
      ? invocation(symbol)
      : statement(creation(symbol, example.name, example.fields), result),
  );
  const imports = [...aliases]
    .map(([source, name]) => `import ${pathOf(source)}${source === name ? '' : ` as ${name}`}`)
    .sort();
  return { syntax: 'python', code: paragraphs(imports, body) };
}

/** A function's `_output` form takes an `Output` as an argument, but not inside of one. */
function outputDepthOf(symbol: ApiSymbol): number {
  if (symbol.kind !== 'function' || symbol.outputFormOnly) return Infinity;
  return formsOf(symbol).includes('output') ? 1 : 0;
}

/** A schema may name its package and modules freely, and none of that may become code. */
function pathOf(...parts: string[]): string {
  const segments = parts.flatMap((part) => part.split('.')).filter(Boolean);
  return segments.map((segment) => identifier(segment)).join('.');
}
