import type { Field } from '../../examples/example.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { call, literal } from '../shared/expression.ts';
import { identifier, wordSet } from '../shared/identifiers.ts';
import type { Script, ScriptLanguage } from '../shared/script.ts';
import { formsOf } from '../shared/signatures.ts';
import { formAtSite } from '../shared/type-usage.ts';
import { dictionary, jsonLiteral, statement } from './layout.ts';
import * as names from './names.ts';
import { snakeCase } from './snake-case.ts';

const suffixes = {
  string: '',
  integer: '_int',
  number: '_float',
  boolean: '_bool',
  object: '_object',
};

export const python: ScriptLanguage = {
  syntax: 'python',
  // `snakeCase` sees to the keywords.
  reserved: wordSet('pulumi'),
  construct: '',
  absent: 'None',
  pulumi: { package: 'pulumi', assetModule: '' },
  names,
  variableName: snakeCase,
  outputDepth,
  path: pathOf,
  importLine: (source, alias) =>
    `import ${pathOf(source)}${source === alias ? '' : ` as ${alias}`}`,
  statement,
  getter: ({ type, isPlain }) => `require${isPlain ? '' : '_secret'}${suffixes[type]}`,
  json: jsonLiteral,
  map: dictionary,
  named(script, value, user) {
    const { release } = script;
    if (value.kind === 'enum') {
      const { enumType, enumMember } = value;
      const type = script.own(enumType.module, names.typeName(release, enumType, 'args'));
      return `${type}.${names.enumMemberName(enumType, enumMember)}`;
    }
    const { objectType, fields } = value;
    const form = formAtSite(release, objectType, { owner: user, side: 'input' });
    const callee = script.own(objectType.module, names.typeName(release, objectType, form));
    return call(callee, [], keywordsOf(script, fields, user, objectType));
  },
  creation: (script, callee, name, fields, user) =>
    call(callee, [literal(name)], keywordsOf(script, fields, user)),
  invocation(script, entry) {
    const passesOutput = script.needs.settings.some(({ isPlain }) => !isPlain);
    const suffix = entry.outputFormOnly || passesOutput ? '_output' : '';
    const callee = script.own(entry.module, names.symbolName(entry) + suffix);
    return call(callee, [], keywordsOf(script, script.example.fields, entry));
  },
};

function keywordsOf(script: Script, fields: Field[], user: ApiSymbol, type?: ObjectType) {
  return fields.map(({ property, value }) => ({
    label: `${names.propertyName(property, { owner: type ?? user, side: 'input' })}=`,
    value: script.expression(value, user),
  }));
}

/** A function's `_output` form takes an `Output` as an argument, but not inside of one. */
function outputDepth(symbol: ApiSymbol): number {
  if (symbol.kind !== 'function' || symbol.outputFormOnly) return Infinity;
  return formsOf(symbol).includes('output') ? 1 : 0;
}

/** A schema may name its package and modules freely, and none of that may become code. */
function pathOf(...parts: string[]): string {
  const segments = parts.flatMap((part) => part.split('.')).filter(Boolean);
  return segments.map((segment) => identifier(segment)).join('.');
}
