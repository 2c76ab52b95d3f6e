import type { Example, Field, Value } from '../../examples/example.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { ProviderFunction } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import { call, list, literal, type Expression } from '../shared/expression.ts';
import { dotted, identifier, wordSet } from '../shared/identifiers.ts';
import { paragraphs } from '../shared/layout.ts';
import { externalMember } from '../shared/members.ts';
import {
  Prerequisites,
  variableNamer,
  type Dependency,
  type Setting,
} from '../shared/prerequisites.ts';
import { formsOf, hasResult } from '../shared/signatures.ts';
import { jsonLiteral, objectLiteral, statement } from './layout.ts';
import {
  defaultModulePath,
  enumMemberName,
  importAlias,
  modulePath,
  packageName,
  symbolName,
  typeName,
} from './names.ts';

/** What a module cannot declare, or cannot declare without breaking the program. */
const reserved = wordSet(`
  arguments await break case catch class const continue debugger default delete do else enum eval
  export exports extends false finally for function if implements import in instanceof interface
  let module new null package private protected public pulumi require return static super switch
  this throw true try typeof undefined var void while with yield`);

const settingSuffixes = { string: '', integer: 'Number', number: 'Number', boolean: 'Boolean' };

export function pulumiExample(release: Release, example: Example): Snippet {
  const { symbol } = example;
  const takesOutputs = symbol.kind !== 'function' || formsOf(symbol).includes('output');
  const nameVariable = variableNamer(reserved);
  const alias = nameVariable(importAlias(release.name));
  const [config, result] = [nameVariable('config'), nameVariable(example.name)];
  const needs = new Prerequisites(release, example, nameVariable, takesOutputs ? Infinity : 0);
  const aliases = new Map([[packageName(release), alias]]);

  function pulumi(member: string): string {
    aliases.set('@pulumi/pulumi', 'pulumi');
    return `pulumi.${member}`;
  }

  function own(module: string, name: string): string {
    return dotted(alias, modulePath(release, module), identifier(name, { dollar: true }));
  }

  function classOf(target: Dependency['target']): string {
    if (target.kind !== 'external') return own(target.module, symbolName(target));
    const { provider, module, name } = externalMember(target);
    const source = provider === release.name ? packageName(release) : `@pulumi/${provider}`;
    const external = aliases.get(source) ?? nameVariable(importAlias(provider));
    aliases.set(source, external);
    return dotted(external, defaultModulePath(module), identifier(name));
  }

  function expressionOf(value: Value): Expression {
    switch (value.kind) {
      case 'scalar':
      case 'json':
        return jsonLiteral(value.value);
      case 'enum': {
        const { enumType, enumMember } = value;
        // Python's upper-case names have lost the casing that TypeScript's keep.
        if (release.sdkLanguage === 'python') return jsonLiteral(enumMember.value);
        const type = own(enumType.module, typeName(release, enumType, 'args'));
        return `${type}.${enumMemberName(enumType, enumMember)}`;
      }
      case 'list':
        return list(value.items.map(expressionOf));
      case 'map':
        return objectLiteral(value.entries.map(([key, entry]) => [key, expressionOf(entry)]));
      case 'object':
        return objectOf(value.fields);
      case 'asset':
      case 'archive':
        return call(`new ${pulumi(`asset.File${upperFirst(value.kind)}`)}`, [literal(value.path)]);
      default:
        return needs.variables.get(value) ?? 'undefined';
    }
  }

  function objectOf(fields: Field[]): Expression {
    return objectLiteral(fields.map(({ property, value }) => [property.name, expressionOf(value)]));
  }

  function argsOf(fields: Field[]): Expression[] {
    return fields.length > 0 ? [objectOf(fields)] : [];
  }

  function creation(target: Dependency['target'], name: string, fields: Field[]): Expression {
    return call(`new ${classOf(target)}`, [literal(name), ...argsOf(fields)]);
  }

  function invocation(entry: ProviderFunction): string {
    const callee = own(entry.module, symbolName(entry) + (takesOutputs ? 'Output' : ''));
    const values = entry.positional ? positionalArguments(entry) : argsOf(example.fields);
    return statement(call(callee, values), hasResult(entry) ? result : undefined);
  }

  function positionalArguments({ inputs }: ProviderFunction): Expression[] {
    const given = new Map(example.fields.map(({ property, value }) => [property.name, value]));
    const values = inputs.map(({ name }) => given.get(name));
    return values
      .slice(0, values.findLastIndex(Boolean) + 1)
      .map((value) => (value ? expressionOf(value) : 'undefined'));
  }

  function reading({ key, variable, type, isPlain }: Setting): string {
    const suffix = type === 'object' ? 'Object<any>' : settingSuffixes[type];
    const method = `require${isPlain ? '' : 'Secret'}${suffix}`;
    return statement(call(`${config}.${method}`, [literal(key)]), variable);
  }

  function declaration({ variable, target, id, fields }: Dependency): string {
    if (id === undefined) return statement(creation(target, variable, fields), variable);
    return statement(call(`${classOf(target)}.get`, [literal(variable), literal(id)]), variable);
  }

  const settings = needs.settings.map(reading);
  if (settings.length > 0) settings.unshift(`const ${config} = new ${pulumi('Config')}();`);
  const body = paragraphs(
    settings,
    needs.dependencies.map(declaration),
    symbol.kind === 'function'
      ? invocation(symbol)
      : statement(creation(symbol, example.name, example.fields), result),
  );
  const imports = [...aliases]
    .map(([source, name]) => `import * as ${name} from ${literal(source)};`)
    .sort();
  return { syntax: 'typescript', code: paragraphs(imports, body) };
}
